import { canvas } from '../land/canvas.ts';
import { gableRoof } from '../land/joinery.ts';
import { clapboard } from '../land/surfaces.ts';
import { key, type Img } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';

/** Painted to match the house. The collie sits beside it and wags. */
export function doghouse(wag: number): Img {
  const s = canvas(84, 64, 4);
  s.fill(poly(6, 34, 24, 20, 42, 34, 42, 57, 6, 57), 'wax', (x, y) => clapboard(x, y) + 1);
  s.fill(union(oval(24, 44, 7), box(17, 44, 14, 13)), 'shadow', 0);
  gableRoof(s, { edge: [2, 35, 24, 17, 46, 35], depth: 14, ramp: 'slate', tones: [4, 2] });
  s.form(limb(2.4, 64, 57, 72, 55, 75 + Math.sin(wag) * 3, 47), 'wood', 3, { band: 1 });
  s.form(union(oval(62, 53, 8, 7), oval(57, 46, 7, 10)), 'wood', 3).form(oval(55, 45, 5, 7), 'white', 4, {
    edge: 2,
    band: 1,
  });
  for (const x of [51, 56]) s.form(box(x, 50, 3, 10), 'white', 4, { band: 1, edge: 1 });
  const head = [
    '.dd.......dd.',
    'dddd.bwb.dddd',
    'dddbbbwbbbddd',
    'd.bbbbwbbbb.d',
    '..bkbbwbbkb..',
    '..bkbwwwbkb..',
    '..bbwwwwwbb..',
    '...bwkkkwb...',
    '...wwwkwww...',
    '....wwpww....',
    '......p......',
  ].join(' ');
  return s.grid(49, 29, head, key({ wood: 'k.d.b', white: '.....w', bloom: '...p' })).outline(0);
}
