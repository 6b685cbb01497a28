import type { Sprite } from 'pixi.js';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { ThingLook } from '#shared/contracts/world.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { useAtlas } from '../../stage/index.ts';
import { type Blaze, blazes, burningIn, isStanding, tend } from '../effects/fire.ts';
import type { Point } from '../geometry.ts';
import { RISE_PX } from '../things.ts';
import { Effects } from './Effects.tsx';
import { useMoment } from './moment.ts';
import { Picture } from './Picture.tsx';
import { seasonal, show } from './sprites.ts';

interface PyreProps {
  look: ThingLook & { kind: 'pyre' };
  foot: Point;
  season: ScenerySeason;
}

function Unburnt({
  sprite,
  rise,
  blaze,
  season,
  box,
}: {
  sprite: string;
  rise: number;
  blaze: Blaze;
  season: ScenerySeason;
  box: number;
}) {
  const hives = useAtlas('hives', SEASON_MATERIALS[season]);
  const picture = useRef<Sprite>(null);
  useMoment(() => {
    if (!picture.current) return;
    show(picture.current, seasonal(hives, sprite, season)[0]!);
    picture.current.visible = isStanding(blaze, box);
    const soot = clamp(1 - blaze.spent * 2.2, 0.2, 1);
    picture.current.tint = [soot, soot * 0.9, soot * 0.8];
  });
  return <pixiSprite ref={picture} y={-rise} />;
}

/** A hive burning on its stand, and then its embers and its ashes. */
export function Pyre({ look, foot, season }: PyreProps) {
  const fire = useAtlas('fire');
  const { x, y } = foot;
  const { boxes, litMinute, daysOld } = look;
  const [blaze] = useState<Blaze>(() => ({
    x,
    y,
    boxes: boxes.map(({ kind }) => kind),
    spent: Math.min(1, daysOld),
    watched: false,
    daysOld,
  }));
  const { behind, before } = useMemo(() => burningIn(blaze), [blaze]);
  useMoment(({ minute, elapsed }) => tend(blaze, daysOld, minute - litMinute, elapsed));
  useEffect(() => {
    blazes.add(blaze);
    return () => void blazes.delete(blaze);
  }, [blaze]);
  const riseOf = (box: number): number =>
    boxes.slice(0, box).reduce<number>((sum, { kind }) => sum + RISE_PX[kind], RISE_PX.stand + RISE_PX['bottom-board']);
  const common = { blaze, season };
  return (
    <>
      <Picture texture={fire('scorch')} x={x} y={y} zIndex={1} />
      <pixiContainer zIndex={y}>
        <Effects effects={behind} sheet="fire" />
        <pixiContainer x={x} y={y}>
          <Unburnt {...common} sprite="stand" rise={0} box={0} />
          <Unburnt {...common} sprite="bottom-board" rise={RISE_PX.stand} box={0} />
          {boxes.map(({ kind, paint }, box) => (
            <Unburnt key={box} {...common} sprite={`${kind}-${paint}`} rise={riseOf(box)} box={box} />
          ))}
        </pixiContainer>
        <Effects effects={before} sheet="fire" />
      </pixiContainer>
    </>
  );
}
