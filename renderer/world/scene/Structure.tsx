import type { Container, Sprite, Texture } from 'pixi.js';
import { useRef } from 'react';
import { clamp } from '#shared/domain/numbers.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { useAtlas } from '../../stage/index.ts';
import { FEET_PX, PERSON_HEIGHT_PX, type Point } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { useMoment } from './moment.ts';
import { Picture } from './Picture.tsx';
import { looped, seasonal, SHADOW_ALPHA, show } from './sprites.ts';

const FRAMES_A_SECOND = 4;
const FADED_ALPHA = 0.55;
const FADE_SECONDS = 0.35;
/** How far to either side of its foot a structure is solid enough to hide someone. */
const HIDING_PX = 24;

function Part({ frames }: { frames: Texture[] }) {
  const picture = useRef<Sprite>(null);
  useMoment(
    ({ swaySeconds: seconds }) => picture.current && show(picture.current, looped(frames, seconds * FRAMES_A_SECOND)),
  );
  return <pixiSprite ref={picture} />;
}

/** The tank, or a building at any stage. Its shadow, and whatever of it lies on the ground, go under everyone's feet. */
export function Structure({ sprites, foot, season }: { sprites: string[]; foot: Point; season: ScenerySeason }) {
  const atlas = useAtlas('buildings', SEASON_MATERIALS[season]);
  const standing = useRef<Container>(null);
  const height = Math.max(...sprites.map((name) => seasonal(atlas, name, season)[0]!.height));
  const width = seasonal(atlas, sprites[0]!, season)[0]!.width;
  const panes = useRef<Container>(null);
  useMoment(({ elapsed, light }) => {
    if (!standing.current || !panes.current) return;
    panes.current.alpha = clamp(light.dark * 2.5 - 0.25, 0, 1);
    const behind = foot.y - keeper.y - FEET_PX;
    const hiding =
      behind > 0 &&
      behind + PERSON_HEIGHT_PX / 2 < height &&
      Math.abs(keeper.x - foot.x) < Math.max(HIDING_PX, width * 0.4);
    standing.current.alpha = clamp(
      standing.current.alpha + (hiding ? -elapsed : elapsed) / FADE_SECONDS,
      FADED_ALPHA,
      1,
    );
  });
  const layers = (suffix: string): string[] => sprites.map((name) => name + suffix).filter((name) => atlas.has(name));
  return (
    <>
      <pixiContainer {...foot} zIndex={1}>
        {layers('.shadow').map((name) => (
          <Picture key={name} texture={atlas(name)} alpha={SHADOW_ALPHA} />
        ))}
        {season !== 'winter' && layers('.flat').map((name) => <Picture key={name} texture={atlas(name)} />)}
      </pixiContainer>
      <pixiContainer ref={standing} {...foot} zIndex={foot.y}>
        {sprites.map((name, i) => (
          <Part key={i} frames={seasonal(atlas, name, season)} />
        ))}
        <pixiContainer ref={panes}>
          {layers('.glow').map((name) => (
            <Picture key={name} texture={atlas(name)} />
          ))}
        </pixiContainer>
      </pixiContainer>
    </>
  );
}
