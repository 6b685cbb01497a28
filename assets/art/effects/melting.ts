import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, poly } from '../paint/shapes.ts';

/** A piece broken out of an old comb. */
const scrap = (seed: number): Img =>
  new Img(16, 14)
    .fill(poly(1, 2 + seed, 9, 1, 15, 3 - seed, 14, 9 + seed, 9 - seed * 2, 13, 2, 11), 'wood', (x, y) =>
      (x + (Math.floor(y / 3) & 1) * 2) % 4 < 2 && y % 3 < 2 ? Number(hash(x >> 2, y, seed) > 0.7) + 1 : 4,
    )
    .outline(0)
    .anchor(8, 7);

const cake = (): Img =>
  new Img(14, 11)
    .form(poly(3, 1, 11, 1, 13, 10, 1, 10), 'honey', 4, { band: 1 })
    .fill(box(3, 1, 8, 5), 'honey', 6)
    .rect(4, 2, 3, 1, 'wax', 7)
    .outline(0)
    .anchor(7, 5);

export const paintMelting = (): Record<string, Img> => ({
  ...Object.fromEntries([0, 1, 2].map((seed) => [`comb-scrap/${seed}`, scrap(seed)])),
  'wax-cake': cake(),
  'wax-drop': new Img(2, 3).rect(0, 0, 2, 3, 'honey', 5).px(0, 0, 'wax', 7).anchor(1, 1),
});
