import { letter } from '../land/lettering.ts';
import { key, type Img } from '../paint/img.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import type { Rect } from './joinery.ts';

/** A window whose glass is `w` wide. Every window is at the same height, so all look out on one horizon. */
export function sash(s: Img, x: number, w: number, ramp: string, step: number): void {
  s.form(box(x - 3, 22, w + 6, 44), ramp, step, { edge: 1, band: 1, drop: 3 }).rect(x, 25, w, 38, 'glass', 4);
  if (w < 60) s.rect(x + w / 2 - 1, 25, 2, 38, ramp, step).rect(x, 43, w, 2, ramp, (_, y) => step + 44 - y);
  s.form(box(x - 5, 64, w + 10, 3), ramp, step, { edge: 1, band: 1 });
}

const folds = (x: number): number => -Number(x % 3 === 0);

export function valance(s: Img, x: number, w: number, cloth: string, step: number): void {
  const hem = where(box(x - 7, 19, w + 14, 9), (i, j) => j < 25 + Math.abs(Math.sin(i / 2.6)) * 2.4);
  s.form(hem, cloth, step, { edge: step - 3, band: 1, texture: folds });
}

export function curtains(s: Img, x: number, w: number, cloth: string, step: number): void {
  for (const [edge, inward] of [
    [x - 6, 1],
    [x + w + 6, -1],
  ] as const) {
    const at = (reach: number): number => edge + inward * reach;
    const drape = poly(edge, 21, at(16), 21, at(12), 38, at(5), 48, at(8), 62, edge, 62);
    s.form(drape, cloth, step, { edge: step - 3, band: 1, texture: folds });
    s.rect(Math.min(edge, at(6)), 47, 6, 2, 'wood', 2);
  }
  valance(s, x, w, cloth, step);
}

export function framed(s: Img, [x, y, w, h]: Rect, moulding: string, ramp: string, step: number): Img {
  return s
    .form(box(x - 2, y - 2, w + 4, h + 4), moulding, 3, { edge: 0, band: 1, drop: 3 })
    .rect(x, y, w, h, ramp, step);
}

export function rosette(s: Img, x: number, y: number, ramp: string, step: number): void {
  s.form(poly(x - 3, y, x + 3, y, x + 4, y + 14, x, y + 11, x - 4, y + 14), ramp, step, { band: 1, drop: 2 })
    .form(oval(x, y, 4), ramp, step, { edge: step - 2, band: 1 })
    .rect(x - 1, y - 1, 2, 2, 'honey', 5);
}

/** Small capitals, centred. */
export const print = (s: Img, text: string, middle: number, top: number, ramp: string, step: number): Img =>
  letter(s, text, middle, top, { hand: 'small', ink: [ramp, step] });

export function clock(s: Img, x: number, y: number, radius: number, rim: string): void {
  s.form(oval(x, y, radius), rim, 3, { edge: 0, band: 1, drop: 2 })
    .fill(oval(x, y, radius - 2), 'wax', 7)
    .line('shadow', 1, x, y - radius + 3, x, y, x + 2, y + 1);
}

export function calendar(s: Img, x: number, y: number): void {
  s.form(box(x, y, 16, 24), 'white', 5, { edge: 1, band: 1, drop: 2 })
    .rect(x + 1, y + 1, 14, 9, 'water', 4)
    .rect(x + 1, y + 7, 14, 3, 'leaf', 4)
    .grid(x + 5, y + 3, '.rr. rrrr rwwr rwwr', key({ barn: '...r', white: '....w' }))
    .rect(x + 2, y + 12, 12, 9, 'white', (i, j) => ((i - x) & 1 || (j - y) & 1 ? 5 : 2))
    .px(x + 8, y + 16, 'barn', 4);
}

/** A sheet of paper, too far off to read. */
export function note(s: Img, [x, y, w, h]: Rect, ramp = 'white', step = 5): void {
  const written = (i: number, j: number): boolean =>
    j > y + 2 && j < y + h - 1 && (j - y) % 2 === 1 && i > x && i < x + w - 1 - (j % 3);
  s.form(box(x, y, w, h), ramp, step, { band: 0, rim: 0, drop: 1, texture: (i, j) => -2 * Number(written(i, j)) });
  s.px(x + (w >> 1), y, 'barn', 4);
}
