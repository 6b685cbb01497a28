import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';

/** Every treatment carries the same red mite, so that the three read as a family. */
const mite = (s: Img, x: number, y: number): Img =>
  s.grid(x, y, '.k.k.k.k. ..rrrrr.. krRRrrrdk .rRrrrrd. k.ddddd.k', key({ barn: '.kdr.R' }));

export function sugar(s: Img): void {
  s.form(blob(6, 9, 24, 9, 26, 18, 27, 31, 15, 31, 3, 31, 4, 18), 'wax', 5, { band: 4 })
    .rect(5, 17, 21, 9, 'water', (x, y) => (y === 17 || y === 25 ? 2 : 3) - Number(x > 21))
    .grid(
      9,
      18,
      '...www...... ..wwwwv..... ..vvvuv.www. ..vvvu.wwwwv ..vvvu.vvvuv .......vvvu.',
      key({ white: '..u.vw' }),
    )
    .form(poly(6, 10, 11, 4, 15, 2, 19, 4, 24, 10), 'white', 5, {
      band: 3,
      texture: (x, y) => -Number(hash(x, y) < 0.12),
    })
    .form(limb(1.7, 5, 10, 10, 12, 20, 12, 25, 10), 'wax', 5, { band: 1, drop: 2 })
    .form(poly(20, 31, 26, 26, 31, 31), 'white', 5, { band: 1 });
}

export function oxalic(s: Img): void {
  turned(s, union(poly(5, 12, 27, 12, 26, 28, 6, 28), oval(16, 28, 10, 2.6)), 'bloom', 2);
  s.fill(oval(16, 12, 12, 3.6), 'white', 4).fill(oval(16, 12, 10, 2.4), 'glass', 2);
  for (const [x, y, h] of [
    [16, 2, 10],
    [11, 4, 9],
    [21, 6, 7],
    [8, 8, 5],
    [15, 8, 6],
  ] as const)
    s.fill(poly(x, y + 2, x + 2, y - 1, x + 4, y + 2, x + 4, y + h, x, y + h), 'glass', (at) => [4, 4, 3, 2][at - x]!);
  hoop(s, 5, 15, 22, 'bloom', 1);
  s.form(box(9, 19, 14, 9), 'white', 5, { band: 1 });
  mite(s, 11, 21);
}

export function formic(s: Img): void {
  for (const [x, y, step] of [
    [8, 4, 4],
    [1, 13, 5],
  ] as const) {
    s.form(box(x + 1, y, 21, 16), 'white', step - 1, {
      edge: 0,
      band: 1,
      texture: (i, j) => -Number(j & 1 && (i < x + 3 || i > x + 19)),
    }).form(
      blob(x + 3, y + 1, x + 11, y + 1, x + 20, y + 1, x + 20, y + 15, x + 11, y + 15, x + 3, y + 15),
      'white',
      step,
    );
  }
  mite(s, 8, 17);
  s.rect(4, 24, 17, 2, 'leaf', 4).rect(11, 8, 17, 2, 'leaf', 3);
}

export function synthetic(s: Img): void {
  s.form(box(1, 4, 30, 3), 'wood', 4, { band: 1 });
  for (const [x, h] of [
    [4, 28],
    [13, 25],
    [22, 22],
  ] as const) {
    s.form(box(x, 2, 6, h), 'teal', 3, { band: 1, edge: 0 }).grid(x + 1, 4, 'a..a a..a .aa.', key({ teal: '.a' }));
    for (let y = 11; y < h - 1; y += 3) s.rect(x + 2, y, 2, 1, 'teal', 4);
  }
  s.form(oval(23.5, 25, 7, 5.6), 'white', 5, { band: 1, edge: 0 });
  mite(s, 19, 22);
}
