import { canvas } from '../land/canvas.ts';
import { gableRoof } from '../land/joinery.ts';
import { clapboard } from '../land/surfaces.ts';
import { key, type Img } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';

/** Painted to match the house. The collie lies outside it and thumps her tail. */
export function doghouse(wag: number): Img {
  const s = canvas(84, 64, 4);
  s.fill(poly(6, 34, 24, 20, 42, 34, 42, 57, 6, 57), 'wax', (x, y) => clapboard(x, y) + 1);
  s.fill(union(oval(24, 44, 7), box(17, 44, 14, 13)), 'shadow', 0);
  gableRoof(s, { edge: [2, 35, 24, 17, 46, 35], depth: 14, ramp: 'slate', tones: [4, 2] });
  s.form(limb(2, 70, 55, 76, 54, 79, 51 + Math.sin(wag) * 4), 'wood', 3, { band: 1 });
  s.form(oval(61, 54, 12, 6), 'wood', 3).form(union(oval(51, 54, 5), limb(1.6, 43, 59, 52, 59)), 'white', 4, {
    band: 1,
  });
  const head = 'dd......dd dddbwwbddd ddbbwwbbdd .bkbwwbkb. .bbwwwwbb. ..bwkkwb.. ..wwwwww.. ....pp....';
  return s.grid(45, 44, head, key({ wood: 'k.d.b', white: '.....w', bloom: '...p' })).outline(0);
}
