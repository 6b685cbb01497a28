import type { Img } from '../paint/img.ts';
import { box, poly } from '../paint/shapes.ts';

/** A box side lying flat, with its finger joints showing at both ends. */
function side(s: Img, top: number, thick: number, depth: number): void {
  s.fill(poly(8, top - depth, 31, top - depth, 25, top, 1, top), 'wood', 5).rect(1, top, 24, thick, 'wood', 4);
  s.fill(poly(25, top, 31, top - depth, 31, top - depth + thick, 25, top + thick), 'wood', 3);
  s.rect(1, top + thick - 1, 24, 1, 'wood', 2);
  for (let up = 2; up < depth; up += 3) {
    const lean = Math.round((up * 6.5) / depth);
    s.rect(1 + lean, top - up, 3, 1, 'wood', 2).rect(22 + lean, top - up, 3, 1, 'wood', 2);
  }
}

function bundle(s: Img, bottom: number, depth: number, strap: string): void {
  for (let i = 0; i < 4; i++) side(s, bottom - 3 * (i + 1), 3, depth);
  const top = bottom - 12;
  s.rect(11, top, 4, 12, strap, 3).fill(poly(17, top - depth, 21, top - depth, 15, top, 11, top), strap, 4);
}

export const deepKit = (s: Img): void => bundle(s, 29, 13, 'barn');
export const superKit = (s: Img): void => bundle(s, 26, 7, 'teal');

export function hiveKit(s: Img): void {
  s.rect(4, 26, 4, 4, 'wood', 2).rect(20, 26, 4, 4, 'wood', 2);
  side(s, 23, 4, 10);
  s.rect(7, 23, 12, 2, 'wood', 1);
  s.fill(poly(8, 4, 31, 4, 25, 14, 1, 14), 'steel', (x, y) => 4 + Number((x + y) % 11 < 2));
  s.rect(1, 14, 24, 2, 'steel', 3).rect(1, 16, 24, 3, 'white', 4);
  s.fill(poly(25, 14, 31, 4, 31, 9, 25, 19), 'steel', 2);
}

export function frames(s: Img): void {
  for (const [left, top, tone] of [
    [9, 4, 3],
    [6, 8, 4],
    [3, 13, 5],
  ] as const) {
    s.rect(left, top, 20, 16, 'wax', (x, y) => tone + 1 - Number((x + (y & 2)) % 4 === 0 && y % 2 === 0));
    for (const bar of [box(left, top, 2, 16), box(left + 18, top, 2, 16), box(left, top + 14, 20, 2)])
      s.form(bar, 'wood', tone - 1, { band: 1 });
    s.form(box(left - 2, top - 1, 24, 3), 'wood', Math.min(4, tone), { band: 1 });
  }
}
