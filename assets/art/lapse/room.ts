// The parlour with its lamp turned down, for an evening of home movies.
import { grain } from '../closeup/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { turned } from '../paint/turned.ts';
import { dimOutside, panelling } from '../ui/backdrops/furnishing.ts';

const SPRIG = '..aa... .abba.. .abba.. ..aa... ...a.aa aa.aaa. .aaa... ...a...';
const DADO = 286;

export function parlourWall(): Img {
  const s = new Img(720, 400).rect(0, 0, 720, DADO, 'barn', (x) => 2 + Number(x % 24 === 0 || x % 24 === 3));
  for (let x = 10; x < 720; x += 24)
    for (let y = x % 48 > 24 ? 4 : 16; y < DADO; y += 24) s.grid(x, y, SPRIG, key({ barn: '...a.b' }));
  s.rect(0, DADO, 720, 400 - DADO, 'wood', panelling(18, 2));
  s.form(box(-2, DADO, 724, 7), 'wood', 3, { edge: 1, drop: 3 });
  return dimOutside(s, 620, 120, 330, 260);
}

/** It repeats along the foot of the window. The top is dark, since the dates are lettered on it. */
export const tableEdge = (): Img =>
  new Img(720, 64)
    .rect(0, 0, 720, 64, 'wood', (x, y) => 1 + Number(y > 30 && grain(5)(x, y) < 0))
    .rect(0, 0, 720, 1, 'wood', 0)
    .rect(0, 1, 720, 1, 'wood', 4)
    .rect(0, 2, 720, 2, 'wood', 3)
    .rect(0, 4, 720, 1, 'wood', 2);

/** An oil lamp on a bracket shelf, between a jar of honey and a trailing ivy. */
export function sconce(): Img {
  const s = new Img(80, 96);
  for (const [radius, step] of [
    [35, 3],
    [25, 4],
  ] as const)
    s.each(oval(40, 35, radius), (x, y) => (oval(40, 35, radius - 3)(x, y) || (x + y) % 2) && s.px(x, y, 'barn', step));
  sticker(s, (layer) => {
    for (const x of [18, 58]) layer.form(poly(x, 70, x + 5, 70, x + 4, 84, x + 1, 86), 'wood', 3, { band: 1 });
    layer.form(box(4, 67, 72, 5), 'wood', 4, { band: 1 });
  });
  sticker(s, (layer) => {
    layer.rect(36, 12, 8, 16, 'honey', (x) => 6 - Number(x > 41)).ball(40, 35, 11, 12, 'honey', 4.6, 6.4);
    layer.fill(oval(40, 37, 3, 6), 'honey', 4).fill(oval(40, 38, 1.6, 4), 'wax', 7);
    turned(layer, union(box(34, 46, 12, 4), oval(40, 55, 10, 6), poly(37, 58, 43, 58, 49, 67, 31, 67)), 'honey', 3);
    turned(layer, box(58, 53, 13, 14), 'honey', 3)
      .rect(59, 50, 11, 3, 'white', 4)
      .rect(61, 58, 7, 5, 'wax', 6);
    turned(layer, poly(8, 56, 24, 56, 22, 67, 10, 67), 'teal', 2);
  });
  s.fill(limb(0.6, 12, 54, 7, 68, 9, 90), 'leaf', 1);
  for (const [i, [x, y]] of (
    [
      [16, 47],
      [10, 51],
      [22, 51],
      [16, 54],
      [7, 60],
      [5, 68],
      [11, 74],
      [6, 81],
      [10, 89],
    ] as const
  ).entries())
    s.form(oval(x, y, 3.6, 3), 'leaf', 3 + (i % 2), { edge: 1, band: 1 });
  return s;
}
