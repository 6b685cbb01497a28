import { Img } from '../paint/img.ts';
import { box, oval, poly, union, where } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { isSoft } from '../paint/soft.ts';

const BRIM = 10;

/** A cell of comb with so many tenths of honey in it. A full one has a heart. */
function cell(tenths: number): Img {
  const inside = isSoft() ? box(2, 2, 10, 12) : poly(7, 2.4, 12, 5, 12, 11, 7, 13.6, 2, 11, 2, 5);
  const img = new Img(14, 16).form(
    isSoft() ? box(1, 1, 12, 14) : poly(7, 0, 14, 4, 14, 12, 7, 16, 0, 12, 0, 4),
    'wax',
    4,
    { band: 1 },
  );
  const level = 13 - tenths;
  if (isSoft()) img.fill(inside, 'wax', 6);
  else img.fill(inside, 'wood', (x, y) => Number(x > 3 && y > 4));
  if (tenths > 0)
    img.fill(
      where(inside, (_, y) => y >= level - 1),
      'honey',
      (_, y) => (y <= level ? 5 : y > 10 ? 3 : 4),
    );
  const heart = union(oval(5.5, 6.8, 1.7), oval(8.5, 6.8, 1.7), poly(3.6, 7, 10.4, 7, 7, 11.4));
  return tenths === BRIM ? img.form(heart, 'barn', 4, { band: 1 }) : img;
}

export const sheet: Sheet = {
  output: 'files',
  paint: () => Object.fromEntries(Array.from({ length: BRIM + 1 }, (_, tenths) => [`cell-${tenths}`, cell(tenths)])),
};
