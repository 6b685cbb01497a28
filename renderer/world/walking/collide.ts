import { mix } from '#shared/domain/numbers.ts';
import type { Tile } from '#shared/maps/place.ts';
import { distance, type Point, tileAt } from '../geometry.ts';

export type IsOpen = (tile: Tile) => boolean;

/** Half the width and depth of the ground that a person takes up. */
const ACROSS_PX = 10;
const DEEP_PX = 8;
/** Someone who clips a corner by no more than this is steered round it. */
const EASE_PX = 16;
/** No single move is longer, so that no wall and no tile is ever jumped. */
export const SUBSTEP_PX = 2;

export const fits = (x: number, y: number, isOpen: IsOpen): boolean =>
  isOpen(tileAt({ x: x - ACROSS_PX, y: y - DEEP_PX })) &&
  isOpen(tileAt({ x: x + ACROSS_PX, y: y - DEEP_PX })) &&
  isOpen(tileAt({ x: x - ACROSS_PX, y: y + DEEP_PX })) &&
  isOpen(tileAt({ x: x + ACROSS_PX, y: y + DEEP_PX }));

function easeRoundCorner({ x, y }: Point, dx: number, dy: number, isOpen: IsOpen): Point {
  for (let aside = 1; aside <= EASE_PX; aside++) {
    for (const side of [-1, 1]) {
      const eased = { x: x + dy * side, y: y + dx * side };
      const opening = fits(x + dx + Math.sign(dy) * side * aside, y + dy + Math.sign(dx) * side * aside, isOpen);
      if (opening && fits(eased.x, eased.y, isOpen)) return eased;
    }
  }
  return { x, y };
}

/** Where a move of at most `SUBSTEP_PX` ends, after sliding along a wall or easing round a corner. */
export function slide(from: Point, dx: number, dy: number, isOpen: IsOpen): Point {
  const { x, y } = from;
  if (fits(x + dx, y + dy, isOpen)) return { x: x + dx, y: y + dy };
  if (dx === 0 || dy === 0) return easeRoundCorner(from, dx, dy, isOpen);
  if (fits(x + dx, y, isOpen)) return { x: x + dx, y };
  return fits(x, y + dy, isOpen) ? { x, y: y + dy } : from;
}

export function isClear(from: Point, to: Point, isOpen: IsOpen): boolean {
  const samples = Math.ceil(distance(from, to) / SUBSTEP_PX);
  for (let i = 1; i <= samples; i++) {
    if (!fits(mix(from.x, to.x, i / samples), mix(from.y, to.y, i / samples), isOpen)) return false;
  }
  return true;
}
