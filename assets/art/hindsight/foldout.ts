import { Img } from '../paint/img.ts';
import { fbm, hash } from '../paint/noise.ts';
import { box, poly, where } from '../paint/shapes.ts';

const SQUARE = 8;

/** A sheet of squared paper, creased where it was folded, and taped in at the corners. */
export function foldout(width: number, height: number, folds: number): Img {
  const img = new Img(width + 12, height + 12);
  const [right, foot] = [width + 5, height + 5];
  const paper = where(box(5, 5, width, height), (x, y) => right - x + foot - y > 12);
  img.each(paper, (x, y) => img.px(x + 2, y + 2, 'wax', 4));
  img.form(paper, 'wax', 7, { rim: 0, band: 0, edge: 4 });
  img.each(paper, (x, y) => {
    const fromEdge = Math.min(x - 5, y - 5, right - x, foot - y);
    const fromFold = (x - 5) % Math.ceil(width / (folds + 1));
    if (x > 12 && fromFold === 0) img.px(x, y, 'wax', 6);
    else if (x > 12 && fromFold < 4 && (x + y) & 1) img.px(x, y, 'wax', 6);
    else if (fromEdge < fbm(x / 12, y / 12, 5) * 14 - 5 + ((x + y) & 1) * 2) img.px(x, y, 'wax', 6);
    else if ((x % SQUARE === 0 || y % SQUARE === 0) && (x + y) % 2 === 0) img.px(x, y, 'wax', 6);
  });
  img.form(poly(right - 12, foot, right - 11, foot - 11, right, foot - 12), 'wax', 6, { band: 1, edge: 4 });
  for (const [x, way] of [
    [0, 1],
    [width + 11, -1],
  ] as const)
    img.form(poly(x, 14, x + way * 14, 0, x + way * 20, 6, x + way * 6, 20), 'straw', 6, {
      rim: 0,
      band: 1,
      texture: (i, j) => -Number(hash(i, j) > 0.9),
    });
  return img;
}
