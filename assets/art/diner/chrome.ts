import type { Img } from '../paint/img.ts';
import { box, oval } from '../paint/shapes.ts';
import { mug } from '../rooms/clutter.ts';
import type { Rect } from '../rooms/joinery.ts';

/** Ribbed trim, with a glint here and there. */
export const chrome = (s: Img, [x, y, w, h]: Rect): Img =>
  s.rect(x, y, w, h, 'white', (i, j) => (j === y + h - 1 ? 1 : (j - y) & 1 ? 2 : 4) + Number((i + j) % 29 < 5));

export function condiments(s: Img, x: number, floor: number): void {
  s.form(box(x, floor - 7, 6, 7), 'white', 3, { edge: 0, band: 1, drop: 2 }).rect(x + 1, floor - 6, 3, 5, 'white', 5);
  for (const [i, ramp] of [
    [8, 'barn'],
    [13, 'honey'],
  ] as const)
    s.form(box(x + i, floor - 7, 3, 7), ramp, 4, { edge: 1, band: 1 }).rect(x + i + 1, floor - 10, 1, 3, ramp, 3);
}

export const dish = (s: Img, x: number, y: number): Img =>
  s.form(oval(x, y, 8, 4.4), 'white', 5, { edge: 2, band: 1, drop: 2 });

export function breakfast(s: Img, x: number, y: number): void {
  dish(s, x, y)
    .fill(oval(x - 3, y, 2, 1.5), 'honey', 4)
    .line('barn', 3, x + 1, y - 2, x + 4, y - 1)
    .line('barn', 2, x + 1, y, x + 4, y + 1);
}

export function pancakes(s: Img, x: number, y: number): void {
  dish(s, x, y);
  for (const up of [0, 2, 4]) s.form(oval(x, y - up, 5.4, 2.6), 'honey', 3, { band: 1 });
  s.rect(x - 1, y - 5, 3, 2, 'honey', 6);
}

export const coffee = (s: Img, x: number, floor: number): Img => mug(s, x, floor, 'white');

export function pie(s: Img, x: number, y: number, ramp: string, step: number): void {
  s.form(oval(x, y + 1, 8, 3.6), 'stone', 4, { band: 1 })
    .fill(oval(x, y - 1, 8, 3.6), 'wax', (i) => 3 + (i & 1))
    .fill(oval(x, y - 1, 6, 2.4), ramp, step)
    .each(oval(x, y - 1, 6, 2.4), (i, j) => ramp !== 'white' && (i + j) % 4 === 0 && s.px(i, j, 'wax', 5));
}
