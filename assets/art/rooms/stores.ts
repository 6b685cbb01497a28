import { COATS, DEEP_PX, hiveBox, SUPER_PX } from '../hives/woodenware.ts';
import type { Paint } from '#shared/domain/woodenware.ts';
import type { Img } from '../paint/img.ts';
import { box } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { board, piece, type Rect } from './joinery.ts';

/** Hive boxes from the floor up, deeps and supers by turns, with the top bars showing in the last. */
export function boxStack(coats: readonly Paint[]): Img {
  const heights = coats.map((_, i) => (i % 3 === 0 ? DEEP_PX : SUPER_PX));
  const h = heights.reduce((sum, each) => sum + each, 18);
  return piece(38, h, (s) => {
    let [x, y] = [0, h - 2];
    coats.forEach((coat, i) => {
      [x, y] = [2 + Number(i % 3 === 1) - Number(i % 4 === 2), y - heights[i]!];
      s.stamp(hiveBox(heights[i]!, COATS[coat]), x, y);
    });
    s.form(box(x + 1, y - 14, 32, 14), ...COATS[coats.at(-1)!], { band: 0 }).rect(
      x + 3,
      y - 12,
      28,
      10,
      'wood',
      (i, j) => [1, 5, 4][(i - x) % 3]! - Number(j === y - 12),
    );
  });
}

/** An open case. Things stand in it on each of the `floors`. */
export function shelving(s: Img, [x, y, w, h]: Rect, floors: readonly number[], step = 3): void {
  board(s, [x, y, w, h], 'wood', step).rect(x + 3, y + 7, w - 6, h - 11, 'wood', 1);
  board(s, [x - 1, y, w + 2, 7], 'wood', step + 1, 2);
  for (const floor of floors) board(s, [x + 3, floor, w - 6, 3], 'wood', step + 1, 2);
}

/** A frame of comb, hung by its top bar. */
export function combFrame(s: Img, x: number, y: number, ramp: string, step: number): void {
  s.form(box(x + 2, y, 24, 14), 'wood', 4, { band: 1, edge: 0, drop: 3 })
    .rect(x + 4, y + 2, 20, 10, ramp, (i, j) => step - Number(!isSoft() && (i + (j & 2)) % 4 < 2 && (j & 1) === 1))
    .form(box(x, y, 28, 2), 'wood', 4, { band: 0 });
}
