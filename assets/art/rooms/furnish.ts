import { SEASONS, type Season } from '#shared/domain/calendar.ts';
import { TILE_PX, type PlaceMap } from '#shared/maps/place.ts';
import { WALL_ROWS } from '#shared/maps/room.ts';
import { Img } from '../paint/img.ts';
import { box } from '../paint/shapes.ts';
import type { Rect } from './joinery.ts';
import { dayPanes, nightPanes } from './outlook.ts';
import { FLOOR_TOP, paintWallTops, WALL_TOP } from './walls.ts';

type Sprites = Record<string, Img>;

export const frames = (name: string, count: number, paint: (frame: number) => Img): Sprites =>
  Object.fromEntries(Array.from({ length: count }, (_, frame) => [`${name}/${frame}`, paint(frame)]));

/** Summer's picture goes by the plain name. */
export const bySeason = (name: string, paint: (season: Season) => Img): Sprites =>
  Object.fromEntries(SEASONS.map((season) => [season === 'summer' ? name : `${name}@${season}`, paint(season)]));

/** Moves the anchor down to the floor, for what stands on a table or hangs from the ceiling. */
export const raised = (s: Img, by: number): Img => s.anchor(s.anchorX, s.anchorY + by);

/** The part of a lamp that shines. */
export function shining(lamp: Img, ramps: readonly string[] = ['honey']): Img {
  const s = new Img(lamp.w, lamp.h).anchor(lamp.anchorX, lamp.anchorY);
  return s.each(box(0, 0, lamp.w, lamp.h), (x, y) => {
    const ramp = lamp.rampAt(x, y);
    if (ramp && ramps.includes(ramp) && lamp.stepAt(x, y) >= 3) s.px(x, y, ramp, lamp.stepAt(x, y) + 1);
  });
}

/** Every shadow goes on one mask, so that none doubles. */
function shadows({ w, h }: Img, map: PlaceMap, sprites: Sprites, partitions: readonly Rect[]): Img {
  const mask = new Img(w, h)
    .rect(TILE_PX, FLOOR_TOP, w - 2 * TILE_PX, 4, 'shadow', 0)
    .rect(TILE_PX, WALL_TOP, 5, h - TILE_PX - WALL_TOP, 'shadow', 0);
  for (const [x, y, wide, long] of partitions) mask.rect(x + wide, y, 5, long, 'shadow', 0);
  for (const { sprite, blocks, ...at } of map.props) {
    if (!blocks) continue;
    const img = sprites[sprite] ?? sprites[`${sprite}/0`];
    if (!img) throw new Error(`The room "${map.id}" has a prop called "${sprite}", and nothing paints it`);
    const left = Math.round(at.x * TILE_PX) - img.anchorX;
    const floor = Math.round(at.y * TILE_PX);
    img.each(box(0, 0, img.w, img.h), (x, y) => {
      if (!img.rampAt(x, y)) return;
      const up = img.anchorY - y;
      if (blocks.y === WALL_ROWS) mask.rect(left + x, floor - up, 4, 4, 'shadow', 0);
      else mask.rect(left + x + Math.round(up * 0.14), floor + 1 - Math.round(up * 0.45), 2, 2, 'shadow', 0);
    });
  }
  return mask;
}

/** A room's whole sheet: its furniture, the ground with their shadows, and the view through any `glass` in its wall. */
export function furnish(
  map: PlaceMap,
  paintBare: (s: Img) => void,
  sprites: Sprites,
  partitions: readonly Rect[] = [],
): Sprites {
  const ground = new Img(map.terrain[0]!.length * TILE_PX, map.terrain.length * TILE_PX);
  paintBare(ground);
  const mask = shadows(ground, map, sprites, partitions);
  ground.each(box(0, 0, ground.w, ground.h), (x, y) => mask.rampAt(x, y) && ground.shift(x, y, -1));
  paintWallTops(ground, map.exits[0]!.area, partitions);
  return {
    ...sprites,
    ...bySeason('panes', (season) => dayPanes(ground, season)),
    'panes@bare': dayPanes(ground, 'bare'),
    'panes.glow': nightPanes(ground),
    ground,
  };
}
