import { clamp } from '#shared/domain/numbers.ts';
import type { Facing } from '#shared/domain/people.ts';
import { type Area, type Tile, TILE_PX } from '#shared/maps/place.ts';

/** In world pixels. */
export interface Point {
  x: number;
  y: number;
}

/** In world pixels. */
export interface Box extends Point {
  w: number;
  h: number;
}

/** Feet are drawn this far below the point at which a person is said to be. */
export const FEET_PX = 8;
export const PERSON_HEIGHT_PX = 56;

const CLOCKWISE: readonly Facing[] = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const tileAt = ({ x, y }: Point): Tile => ({ x: Math.floor(x / TILE_PX), y: Math.floor(y / TILE_PX) });
export const centreOf = ({ x, y }: Tile): Point => ({ x: (x + 0.5) * TILE_PX, y: (y + 0.5) * TILE_PX });
export const inPixels = ({ x, y }: Tile): Point => ({ x: Math.round(x * TILE_PX), y: Math.round(y * TILE_PX) });
export const boxOf = (area: Area): Box => ({ ...inPixels(area), w: area.w * TILE_PX, h: area.h * TILE_PX });
export const sameTile = (a: Tile, b: Tile): boolean => a.x === b.x && a.y === b.y;
export const isBeside = (a: Tile, b: Tile): boolean => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x, box.x + box.w),
  y: clamp(y, box.y, box.y + box.h),
});

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

export const facingTowards = (from: Point, to: Point): Facing =>
  CLOCKWISE[(Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4)) + 8) % 8]!;

export function headingOf(facing: Facing): Point {
  const angle = (CLOCKWISE.indexOf(facing) * Math.PI) / 4;
  return { x: Math.cos(angle), y: Math.sin(angle) };
}
