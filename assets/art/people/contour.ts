import type { Img } from '../paint/img.ts';
import { box, type Shape } from '../paint/shapes.ts';

const NEIGHBOURS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/** Draws a line round a part only where it overlaps another, since the whole figure is outlined at the end. */
export function contour(s: Img, part: Shape, ramp: string, step: number, below = 0): Img {
  return s.each(part, (x, y) => {
    for (const [i, j] of NEIGHBOURS) {
      if (y + j >= below && !part(x + i, y + j) && s.rampAt(x + i, y + j)) s.px(x + i, y + j, ramp, step);
    }
  });
}

/** Round limbs leave single pixels sticking out, which flicker when the figure moves. */
export function shave(s: Img): void {
  const strays: [number, number][] = [];
  s.each(box(0, 0, s.w, s.h), (x, y) => {
    if (NEIGHBOURS.filter(([i, j]) => s.rampAt(x + i, y + j)).length < 2) strays.push([x, y]);
  });
  for (const [x, y] of strays) s.px(x, y, null, 0);
}
