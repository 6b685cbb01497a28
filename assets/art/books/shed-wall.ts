import { boards } from '../land/surfaces.ts';
import { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, where } from '../paint/shapes.ts';
import { panelling } from '../ui/backdrops/furnishing.ts';
import { bar, nail } from '../ui/woodwork.ts';

/** The inside of the shed: bare boards and studs down to `floor`. */
export function shedWall(floor: number): Img {
  const img = new Img(720, 400).rect(0, 0, 720, floor, 'wood', panelling(22, 2));
  for (let i = 0; i < 26; i++) {
    const [x, y] = [Math.floor(hash(i, 1) * 32) * 22 + 11, hash(i, 2) * floor];
    img.fill(oval(x, y, 2.5, 4), 'wood', 1).fill(oval(x, y, 1, 2), 'wood', 3);
  }
  img.rect(0, floor, 720, 400 - floor, 'soil', boards(2, 12)).shade(box(0, floor, 720, 8));
  for (const x of [22, 424, 690]) {
    img.shade(box(x + 12, 0, 5, floor));
    bar(img, x, -2, 12, floor + 2, 3);
  }
  bar(img, -2, floor - 9, 724, 9, 3);
  img.shade(box(0, 22, 720, 5));
  bar(img, -2, 6, 724, 16, 3);
  for (const x of [27, 429, 695]) nail(img, x, 13);
  return img;
}

export function lantern(): Img {
  const img = new Img(30, 56);
  img.fill(
    where(oval(15, 16, 11, 15), (x, y) => y < 20 && !oval(15, 16, 10, 14)(x, y)),
    'stone',
    3,
  );
  img.ball(15, 33, 9, 12, 'honey', 4, 6).fill(oval(15, 35, 2.5, 6), 'wax', 7);
  for (const x of [4, 26]) img.form(limb(1.2, x, 20, x, 46), 'barn', 3, { band: 1 });
  return img
    .form(poly(11, 12, 19, 12, 26, 23, 4, 23), 'barn', 4, { band: 3 })
    .form(poly(6, 43, 24, 43, 28, 54, 2, 54), 'barn', 4, { band: 3 })
    .outline();
}

export function twine(): Img {
  const img = new Img(28, 46);
  for (let turn = 0; turn < 4; turn++) {
    const [a, b] = [7 + turn * 1.7, 15 + turn * 2];
    img.fill(
      where(oval(14, b + 1, a, b), (x, y) => !oval(14, b + 1, a - 1.5, b - 1.5)(x, y)),
      'straw',
      (x, y) => 5 - (turn & 1) + Number(noise(x, y / 2) > 0.6),
    );
  }
  return img.rect(10, 2, 8, 4, 'straw', 4).outline();
}
