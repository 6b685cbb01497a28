import type { Sprite } from 'pixi.js';
import { createRef, memo, useMemo } from 'react';
import type { Plant } from '#shared/contracts/flowers.ts';
import { isLowGrowing } from '#shared/domain/flowers.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { useAtlas } from '../../stage/index.ts';
import { camera } from '../camera.ts';
import { FEET_PX, overlaps } from '../geometry.ts';
import { rootOf, spriteOf } from '../plants.ts';
import { keeper } from '../walking/keeper.ts';
import { useMoment } from './moment.ts';
import { Picture } from './Picture.tsx';
import { show } from './sprites.ts';

const GUST_PX = 90;
const BRUSHED_PX = { x: 16, y: 9 };

interface FlowersProps {
  plants: readonly Plant[];
  season: ScenerySeason;
  /** Clover and dandelions are walked over, and the tall flowers are walked among. */
  low: boolean;
}

/** The meadow's wild flowers. Gusts run through them from the west, and they part for whoever walks by. */
export const Flowers = memo(function Flowers({ plants, season, low }: FlowersProps) {
  const atlas = useAtlas('flowers', SEASON_MATERIALS[season]);
  const grown = useMemo(
    () =>
      plants
        .filter(({ flower }) => isLowGrowing(flower) === low && !(low && season === 'winter'))
        .map((plant) => {
          const at = rootOf(plant);
          const frames = atlas.frames(spriteOf(plant));
          const { width: w, height: h } = frames[0]!;
          return { at, frames, box: { x: at.x - w / 2, y: at.y - h, w, h: h + 8 }, ref: createRef<Sprite>() };
        })
        .toSorted((a, b) => a.at.y - b.at.y),
    [atlas, plants, season, low],
  );

  useMoment(({ swaySeconds: seconds, weather }) => {
    const wind = clamp(weather.windMs / 8, 0.3, 1);
    for (const { at, frames, box, ref } of grown) {
      const sprite = ref.current;
      if (!sprite) continue;
      sprite.visible = overlaps(box, camera.view);
      if (!sprite.visible) continue;
      const gust = Math.sin(seconds * (1 + wind * 3) - at.x / GUST_PX + at.y * 0.37);
      const isBrushed = Math.abs(at.x - keeper.x) < BRUSHED_PX.x && Math.abs(at.y - keeper.y - FEET_PX) < BRUSHED_PX.y;
      const lean = isBrushed ? (at.x - keeper.x) * frames.length : 1.2 + wind * (0.9 + gust * 1.3);
      show(sprite, frames[clamp(Math.round(lean), 0, frames.length - 1)]!);
    }
  });

  return grown.map(({ at, frames, ref }, i) => (
    <Picture key={i} ref={ref} texture={frames[0]!} {...at} zIndex={low ? 0 : at.y} />
  ));
});
