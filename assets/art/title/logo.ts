import { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, shape, type Shape, union, where } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { hexagon } from '../ui/controls.ts';
import { nail } from '../ui/woodwork.ts';
import { lettering } from './lettering.ts';
import { smoker } from './smoker.ts';

const WIDTH = 456;
const HEIGHT = 212;

/** A sign with bowed top and bottom and scooped corners, drawn in by `inset`. */
const board = (inset: number): Shape =>
  shape(
    (x, y) => {
      const u = Math.abs(x + 0.5 - WIDTH / 2);
      const v = Math.abs(y + 0.5 - 100);
      const bow = Math.cos(Math.min(1, u / 200) * Math.PI) * 5;
      return u < 226 - inset && v < 93 + bow - inset && Math.hypot(226 - u, 88 - v) > 15 + inset;
    },
    [0, 0, WIDTH, HEIGHT],
  );

/** Comb spreads in from two corners, with honey in the oldest cells. */
function combCorners(img: Img): void {
  const field = board(12);
  for (let row = 0; row < 16; row++) {
    for (let column = 0; column < 29; column++) {
      const [x, y] = [column * 16 + (row & 1) * 8, row * 14];
      const reach =
        Math.min(Math.hypot(x / 1.5, y), Math.hypot(WIDTH - x, (y - 10) / 1.25), Math.hypot(WIDTH - x, 205 - y) * 1.3) +
        hash(x, y) * 26;
      if (reach > 98) continue;
      const well = hexagon(x, y, 6, 7);
      img.fill(
        where(hexagon(x, y, 7, 8), (i, j) => field(i, j) && !well(i, j)),
        'honey',
        2,
      );
      if (reach < 76)
        img.fill(
          where(well, field),
          'honey',
          (i, j) => 2 + Number(reach < 62) + Number(!well(i - 2, j - 2) && well(i - 1, j - 1)),
        );
    }
  }
}

/** Honey has run over the sign's bottom edge. */
export function overflow(img: Img, x: number, y: number): void {
  const runs = [
    [6, 9],
    [17, 19],
    [27, 6],
  ].flatMap(([dx, length]) => [
    limb(1.6, x + dx!, y, x + dx!, y + length!),
    oval(x + dx!, y + length!, 3, 3.6),
    oval(x + dx!, y + 2, 4.5, 3),
  ]);
  img
    .form(union(limb(2.5, x, y, x + 33, y - 1), ...runs), 'honey', 4, { band: 1, edge: 1 })
    .px(x + 16, y + 18, 'honey', 6);
}

export function stampWithShadow(img: Img, piece: Img, left: number, top: number): void {
  img.each(box(0, 0, piece.w + 3, piece.h + 3), (x, y) => {
    if (piece.rampAt(x - 2, y - 3) || piece.rampAt(x - 1, y - 2)) img.px(left + x, top + y, 'honey', 0);
  });
  img.stamp(piece, left, top);
}

export function logo(): Img {
  const img = new Img(WIDTH, HEIGHT);
  img.form(board(0), 'wood', 4, { edge: 0, band: 2, texture: (x, y) => -Number(noise(x / 14, y, 2) > 0.75) });
  img.fill(board(6), 'honey', 0).fill(board(7), 'honey', 1);
  if (!isSoft()) combCorners(img);
  const [outer, inner] = [board(10), board(11)];
  img.each(outer, (x, y) => !inner(x, y) && img.px(x, y, 'honey', 3));
  for (const x of [4, WIDTH - 6]) for (const y of [42, 99, 156]) nail(img, x, y);
  overflow(img, 372, 184);
  stampWithShadow(img, smoker(), 22, 42);
  stampWithShadow(img, lettering(), 140, 19);
  return img;
}
