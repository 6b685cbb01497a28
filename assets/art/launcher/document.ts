import { Img, key } from '../paint/img.ts';
import { box, poly } from '../paint/shapes.ts';
import { mascot } from './mascot.ts';

const { round } = Math;
const TINY_BEE = '.bb.bb.. ..bbb... .ykykyy. dykykyky .dkdkdd.';

/** A saved game: a dog-eared page of the hive journal, with its teal binding and a bee on it. */
export function savedGame(n: number): Img {
  const s = new Img(n, n);
  const [left, top, ear, spine] = [round(n * 0.14), Math.ceil(n / 24), round(n * 0.22), round(n * 0.09)];
  const [right, bottom] = [n - left, n - top];
  s.form(poly(left, top, right - ear, top, right, top + ear, right, bottom, left, bottom), 'wax', 6, { band: 1 })
    .form(poly(right - ear, top, right, top + ear, right - ear, top + ear), 'wax', 4, { band: 0, drop: n >> 5 })
    .form(box(left, top, spine, bottom - top), 'teal', 2, { band: 0, rim: n > 20 ? 1 : 0 });
  const margin = left + spine + Math.ceil(n / 20);
  if (n < 20) {
    s.grid(margin, 5, TINY_BEE, key({ shadow: 'k', honey: '.o.dyY', water: '...b' })).rect(margin, 12, 7, 1, 'wax', 3);
    return s.outline(1);
  }
  for (let y = top + 3; y < bottom - 3; y += 5) if (n > 40) s.rect(left + spine - 2, y, 1, 3, 'teal', 4);
  s.rect(margin, round(n * 0.78), right - margin - Math.ceil(n / 14), 1, 'wax', 3);
  s.rect(margin, round(n * 0.86), round(n * 0.3), 1, 'wax', 3);
  mascot(s, n * 0.55, n * 0.52, n * 0.2);
  return s.outline(1);
}
