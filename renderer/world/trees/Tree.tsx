import type { Container, Sprite } from 'pixi.js';
import { useRef } from 'react';
import type { Health, TreeLook } from '#shared/contracts/trees.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { isLeafless, type ScenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { unlessStill } from '../../motion/index.ts';
import { useAtlas } from '../../stage/index.ts';
import { now } from '../garden/labour.ts';
import { FEET_PX, PERSON_HEIGHT_PX, type Point } from '../geometry.ts';
import { useMoment } from '../scene/moment.ts';
import { Picture } from '../scene/Picture.tsx';
import { looped, seasonal, SHADOW_ALPHA, show } from '../scene/sprites.ts';
import { keeper } from '../walking/keeper.ts';
import { FELLING, SHAKE_SECONDS, strokes, type Stroke } from './work.ts';

const FRAMES_A_SECOND = 4;
const FADED_ALPHA = 0.5;
const FADE_SECONDS = 0.35;
/** A keeper no further back than this stands beside the trunk, and is drawn in front of the crown. */
const BESIDE_PX = 20;
/** A sickly crown yellows. */
const TINTS: Readonly<Record<Health, number>> = {
  thriving: 0xffffff,
  fair: 0xffffff,
  poor: 0xffe8b8,
  failing: 0xf0c890,
};

const shudder = (age: number, seconds: number): number =>
  age > 0 && age < seconds ? Math.sin(age * 30) * unlessStill(0.025) * (1 - age / seconds) : 0;

/** A felled tree shakes at each blow, leans ever faster, and is gone once it has landed. */
function fall({ at }: Stroke): { rotation: number; alpha: number } {
  const age = now() - at - FELLING.chop;
  if (age < 0) return { rotation: shudder((now() - at) % (FELLING.chop / 3), FELLING.chop / 3), alpha: 1 };
  return {
    rotation: Math.min(1, age / FELLING.fall) ** 3 * 1.5,
    alpha: clamp(1 - (age - FELLING.fall) / FELLING.fade, 0, 1),
  };
}

export function Tree({ id, look, foot, season }: { id: string; look: TreeLook; foot: Point; season: ScenerySeason }) {
  const atlas = useAtlas('trees', SEASON_MATERIALS[season]);
  const [standing, body, falling] = [useRef<Container>(null), useRef<Sprite>(null), useRef<Sprite>(null)];
  const { sprite, ground, shaded, tag } = look;
  const layers = look.layers.filter((layer) => layer !== 'sere' || !isLeafless(season));
  const frames = seasonal(atlas, sprite, season);
  const still = (name: string) => seasonal(atlas, name, season)[0]!;

  useMoment(({ swaySeconds: seconds, elapsed }) => {
    if (!standing.current || !body.current || !falling.current) return;
    show(body.current, looped(frames, seconds * FRAMES_A_SECOND + foot.x));
    const { width, height } = frames[0]!;
    const behind = foot.y - keeper.y - FEET_PX;
    const hiding =
      height > PERSON_HEIGHT_PX + 16 &&
      behind > BESIDE_PX &&
      behind + PERSON_HEIGHT_PX / 2 < height * 0.88 &&
      Math.abs(keeper.x - foot.x) < width * 0.36;
    standing.current.alpha = clamp(
      standing.current.alpha + (hiding ? -elapsed : elapsed) / FADE_SECONDS,
      FADED_ALPHA,
      1,
    );
    const stroke = strokes.get(id);
    standing.current.skew.x = stroke && stroke.job !== 'fell' ? shudder(now() - stroke.at, SHAKE_SECONDS) : 0;
    falling.current.visible = stroke?.job === 'fell';
    if (stroke?.job !== 'fell') return;
    show(falling.current, still(stroke.sprite));
    Object.assign(falling.current, fall(stroke));
  });

  return (
    <>
      <pixiContainer {...foot} zIndex={1}>
        {ground.map(
          (name) => (season !== 'winter' || name !== 'mulch') && <Picture key={name} texture={still(name)} />,
        )}
        {!shaded && atlas.has(`${sprite}.shadow`) && (
          <Picture texture={still(`${sprite}.shadow`)} alpha={SHADOW_ALPHA} />
        )}
      </pixiContainer>
      <pixiContainer ref={standing} {...foot} zIndex={foot.y - BESIDE_PX}>
        <pixiSprite ref={body} tint={TINTS[tag?.health ?? 'thriving']} />
        {layers.map((layer) => (
          <Picture key={layer} texture={still(`${sprite}.${layer}`)} />
        ))}
        <pixiSprite ref={falling} />
      </pixiContainer>
    </>
  );
}
