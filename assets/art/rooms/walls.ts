import { TILE_PX, type Area } from '#shared/maps/place.ts';
import { WALL_ROWS } from '#shared/maps/room.ts';
import type { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { board, panel, type Rect } from './joinery.ts';

export const FLOOR_TOP = WALL_ROWS * TILE_PX;
export const WALL_TOP = 12;
export const DADO = 68;
const BEAM = 10;

/** The whole back wall in one material, darker under the ceiling. */
export const faceWall = (s: Img, ramp: string, texture: (x: number, y: number) => number): Img =>
  s.rect(
    TILE_PX,
    WALL_TOP,
    s.w - 2 * TILE_PX,
    FLOOR_TOP - WALL_TOP,
    ramp,
    (x, y) => texture(x, y) - Number(y < WALL_TOP + 4),
  );

export const plaster =
  (step: number) =>
  (x: number, y: number): number =>
    step - Number(hash(x >> 1, y, 9) < 0.012);

export const siding =
  (step: number) =>
  (x: number, y: number): number =>
    step - Number(x % 12 === 0 || noise(x * 0.9, y / 14, Math.floor(x / 12)) > 0.84);

export function wainscot(s: Img, left: number, w: number, ramp: string, step: number): void {
  s.rect(left, DADO, w, FLOOR_TOP - DADO, ramp, (x) => step - Number(ramp !== 'wood' && x % 5 === 0));
  if (ramp === 'wood') for (let x = left + 3; x < left + w - 12; x += 16) panel(s, [x, DADO + 7, 11, 13], ramp, step);
  board(s, [left, DADO, w, 3], ramp, step + 1, 1);
  board(s, [left, FLOOR_TOP - 5, w, 5], ramp, step - 1);
}

/** The walls, cut through as in a doll's house, with a gap for the door. */
export function paintWallTops(s: Img, door: Area, partitions: readonly Rect[]): void {
  const [left, right, bottom] = [TILE_PX - BEAM, s.w - TILE_PX, s.h - TILE_PX];
  const [doorLeft, doorRight] = [door.x * TILE_PX, (door.x + door.w) * TILE_PX];
  const tops: Rect[] = [
    [left, WALL_TOP - BEAM, right + BEAM - left, BEAM],
    [left, WALL_TOP, BEAM, bottom - WALL_TOP],
    [right, WALL_TOP, BEAM, bottom - WALL_TOP],
    [left, bottom, doorLeft - left, BEAM],
    [doorRight, bottom, right + BEAM - doorRight, BEAM],
    [doorLeft - BEAM, bottom, BEAM, 30],
    [doorRight, bottom, BEAM, 30],
    ...partitions,
  ];
  const solid = new Set(
    tops.flatMap(([x, y, w, h]) =>
      Array.from({ length: w * h }, (_, i) => (y + Math.floor(i / w)) * s.w + x + (i % w)),
    ),
  );
  const inside = (x: number, y: number, by: number): boolean =>
    [-by, by].every((i) => [-by, by].every((j) => solid.has((y + j) * s.w + x + i)));
  for (const top of tops) {
    s.rect(...top, 'wood', (x, y) => {
      if (!inside(x, y, 1)) return 0;
      if (!inside(x, y, 2)) return inside(x - 1, y - 1, 1) ? 1 : 3;
      if (!inside(x, y, 5)) return 2;
      return inside(x, y, 6) && (x + y) % 8 > 0 ? 1 : 0;
    });
  }
}
