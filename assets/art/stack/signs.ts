import type { HiveSize } from '#shared/domain/closeup.ts';
import { board, hoop, nail } from '../closeup/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, where } from '../paint/shapes.ts';

const BEE = key({ honey: 'kb.aY', shadow: 'K', white: '...v.w', wax: '..f' });

/** Bees heads-up in the gap between two top bars, which runs back and to the right from the anchor. */
export function seamOfBees({ side }: HiveSize, seed: number): Img {
  const img = new Img(side + 12, side / 2 + 8);
  for (let back = side - 7; back > 0; back -= 5) {
    const [x, y] = [back + Math.round(hash(back, seed)), side / 2 + 1 - back / 2];
    img.grid(x, Math.round(y), hash(back, seed, 1) > 0.5 ? '..ww.. .KYKYK KKaKaK' : '.ww... KYKYK. KaKaKK', BEE);
  }
  return img.anchor(4, side / 2 + 4);
}

/** New white wax along the top bars, which shows that honey is coming in. */
export function whiteWax(seed: number): Img {
  const img = new Img(12, 7).form(oval(6, 3.5, 3.5 + hash(seed) * 1.5, 2.2), 'wax', 7, { band: 1 });
  return img.px(5, 3, 'honey', 4).px(7, 2, 'honey', 4).outline(3, 2).anchor(6, 5);
}

/** The hive tool, stood on end to prop the lid. */
export const prop = (): Img =>
  new Img(8, 40)
    .form(box(2, 1, 4, 38), 'stone', 4, { band: 1 })
    .form(box(2, 10, 4, 20), 'barn', 4, { band: 1 })
    .outline()
    .anchor(4, 39);

/** The ruled board that slides out from under the floor, in its wooden rim. */
export function tray(): Img {
  const img = new Img(196, 156).rect(6, 6, 184, 138, 'white', (x, y) => {
    const ruled = (x - 6) % 23 === 0 || (y - 6) % 23 === 0;
    return ruled || fbm(x / 22, y / 16, 4) > 0.66 ? 4 - Number(ruled && (x + y) % 2 === 0) : 5;
  });
  for (const x of [2, 187]) board(img, x, 2, 7, 144, 3);
  board(img, 2, 2, 192, 7, 3);
  board(img, 2, 140, 192, 10, 4);
  for (const x of [4, 189]) for (const y of [4, 143]) nail(img, x, y);
  return img
    .form(
      where(hoop(98, 147, 14, 8, 2.4), (_, y) => y > 145),
      'stone',
      4,
      { band: 1 },
    )
    .outline()
    .anchor(98, 0);
}

/** Crumbs of capping wax, as they fall from one seam. */
export function cappings(seed: number): Img {
  const img = new Img(18, 100);
  img.each(box(0, 0, 18, 100), (x, y) => {
    const thick = (1 - Math.abs(x - 8.5 + (noise(y / 14, seed) - 0.5) * 4) / 7) * Math.sin((y / 100) * Math.PI) ** 0.6;
    if (hash(x, y, seed) < thick * 0.85) img.px(x, y, 'wax', 2 + hash(x >> 1, y, seed + 3) * 3.4);
  });
  return img.anchor(9, 50);
}

const DEAD_BEES = [
  '..K.K..K.... ...K.KK..... .KKffKYKYK.. KKKffKaKaKb. .KKffKaKaKbK ....vwwv.Kb. .....vww....',
  '...vww...... ..vwwwv..... .KKffKYKYK.. KKKffKaKaKb. .KKfK.K.KabK ..K.K.K..KK.',
];
export const deadBee = (pose: number): Img => new Img(12, 7).grid(0, 0, DEAD_BEES[pose]!, BEE).anchor(6, 4);

export const spot = (size: number): Img =>
  new Img(8, 14)
    .fill(oval(4, 3, 1.4 + size / 2), 'honey', 2)
    .fill(limb(0.6, 4, 3, 4, 5 + size * 3), 'honey', 2)
    .px(4, 3, 'honey', 1)
    .anchor(4, 3);

export const speck = (): Img => new Img(3, 2).grid(0, 0, 'aba aaa', key({ barn: '..a.b' }));

/** A gauntlet reaching in from the left, with its fingertips on the anchor. */
export function hand(): Img {
  const img = new Img(78, 44);
  img.form(poly(8, 11, 26, 16, 26, 38, 8, 42), 'wax', 3, {
    band: 4,
    texture: (x, y) => -Number(noise(x / 9, y / 2) > 0.7),
  });
  img.form(poly(20, 13, 34, 17, 34, 36, 20, 41), 'wax', 4, { band: 3, edge: 1 });
  img.form(blob(30, 17, 46, 10, 60, 14, 60, 36, 44, 39, 30, 36), 'wax', 5, { band: 4, edge: 1 });
  [68, 72, 73, 70].forEach((tip, i) =>
    img.form(limb(3, 54, 33 - i * 6, tip, 32 - i * 6.5), 'wax', 5, { band: 2, edge: 1 }),
  );
  return img
    .form(limb(3.2, 42, 16, 50, 7, 57, 5), 'wax', 5, { band: 2, edge: 1 })
    .outline()
    .anchor(74, 22);
}

/** The cluster as the keeper pictures it through the wall. */
export function cluster(radius: number): Img {
  const c = radius + 4;
  const img = new Img(c * 2, c * 2).ball(c, c, radius, radius * 0.85, 'honey', 0, 1);
  const bees = Math.round((radius * radius) / 9);
  // From the edge inward, in a sunflower's spiral, so that they overlap like shingles.
  for (let i = bees; i >= 0; i--) {
    const out = Math.sqrt(i / bees) * (radius - 3);
    const [x, y] = [c + Math.cos(i * 2.4) * out, c + Math.sin(i * 2.4) * out * 0.85];
    const bee = hash(i) > 0.4 ? '..ww... .KYKYK. KKYKYKK .KaKaK.' : '.KK. wYYw vKKv KYYK .KK.';
    img.grid(Math.round(x - 3), Math.round(y - 2), bee, BEE, x > c);
  }
  return img.outline().anchor(c, c);
}

export const soundWave = (radius: number): Img =>
  new Img(radius + 4, radius * 2 + 4)
    .fill(
      where(hoop(0, radius + 2, radius, radius, 2), (x, y) => x > Math.abs(y - radius - 2) * 1.3),
      'honey',
      6,
    )
    .outline(2, 2)
    .anchor(0, radius + 2);
