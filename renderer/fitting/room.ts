// Finds room for words in a crowded window. Everything here is in the window's pixels.
import { clamp } from '#shared/domain/numbers.ts';
import { type Box, distance, overlaps, type Point } from '../world/geometry.ts';

export type Size = Pick<Box, 'w' | 'h'>;

export const grown = ({ x, y, w, h }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
});

/** The place nearest to the one wanted that is within the bounds and clear of all that is taken. */
export function nearestRoom(wanted: Box, bounds: Box, taken: readonly Box[]): Box | undefined {
  const { w, h } = wanted;
  if (w > bounds.w || h > bounds.h) return undefined;
  const near = taken.filter((box) => overlaps(box, bounds));
  const xs = [wanted.x, ...near.flatMap((box) => [box.x - w, box.x + box.w])];
  const ys = [wanted.y, ...near.flatMap((box) => [box.y - h, box.y + box.h])];
  let best: Box | undefined;
  for (const x of new Set(xs.map((at) => clamp(at, bounds.x, bounds.x + bounds.w - w))))
    for (const y of new Set(ys.map((at) => clamp(at, bounds.y, bounds.y + bounds.h - h)))) {
      const box = { x, y, w, h };
      if (best && distance(box, wanted) >= distance(best, wanted)) continue;
      if (!near.some((other) => overlaps(box, other))) best = box;
    }
  return best;
}

/** Piles captions up from a corner, each as near to the last as it can be. One with no room gets none. */
export function placeCaptions(
  sizes: readonly Size[],
  corner: Point,
  bounds: Box,
  others: readonly Box[],
  gapPx: number,
): (Box | undefined)[] {
  const taken = [...others];
  let from = corner;
  return sizes.map(({ w, h }) => {
    const box = nearestRoom({ x: from.x - w, y: from.y - h, w, h }, bounds, taken);
    if (!box) return undefined;
    taken.push(grown(box, gapPx));
    from = { x: box.x + w, y: box.y + h };
    return box;
  });
}
