import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';

const NAIL = key({ stone: '..a.bc' });
export const nail = (img: Img, x: number, y: number): Img => img.grid(x, y, 'cb ba', NAIL);

/** Long streaks, a step either side of the wood's tone. */
export function grain(along: number, across: number, seed = 0): number {
  const streak = noise(along / 13, across * 0.95, seed);
  return streak > 0.8 ? 1 : streak < 0.2 ? -1 : 0;
}

/** One length of wood with a dark edge, a lit rim and a shaded one. */
export function bar(img: Img, x: number, y: number, w: number, h: number, tone: number, ramp = 'wood'): Img {
  return img.form(box(x, y, w, h), ramp, tone, {
    band: 1,
    edge: 1,
    texture: (i, j) => {
      const inside = i > x && j > y && i < x + w - 1 && j < y + h - 1;
      return inside ? Math.min(0, w > h ? grain(i, j, tone) : grain(j, i, tone)) : 0;
    },
  });
}

/** A hive frame, whose top bar ends in ears. Its middle is left open for a sheet of foundation. */
export function frame(): Img {
  const img = new Img(96, 72);
  img.rect(12, 11, 72, 2, 'wax', 4).rect(12, 11, 2, 55, 'wax', 4);
  bar(img, 7, 66, 82, 5, 4);
  for (const x of [6, 85]) {
    bar(img, x, 10, 5, 61, 4).shade(box(x, 11, 5, 2));
    nail(img, x + 2, 67);
  }
  bar(img, 1, 1, 94, 9, 4);
  for (const x of [0, 91]) img.rect(x, 7, 5, 4, null, 0).rect(x ? x : 1, 7, 4, 1, 'wood', 1);
  img.rect(1, 6, 4, 1, 'wood', 3).rect(91, 6, 4, 1, 'wood', 3).rect(5, 7, 1, 4, 'wood', 1).rect(90, 7, 1, 4, 'wood', 1);
  for (const x of [8, 86]) nail(img, x, 4);
  return img;
}

/** The face of a hive box: the end grain of its finger joints shows down both edges. */
export function pineBox(ramp: string): Img {
  const img = new Img(112, 64);
  img.form(box(1, 1, 110, 62), ramp, 4, { band: 1, edge: 1 });
  img.rect(7, 3, 98, 57, ramp, 5);
  for (const y of [4, 57, 59]) img.rect(7, y, 98, 1, ramp, (x) => 5 - Number(noise(x / 9, y, 3) > 0.5));
  for (const x of [1, 105]) {
    for (let y = 8; y < 56; y += 12) {
      img.rect(x, y, 6, 6, ramp, (i, j) => (j === y || j === y + 5 || i === (x > 1 ? x : x + 5) ? 2 : 3));
      nail(img, x + 2, y + 2);
    }
  }
  return img.rect(1, 61, 110, 1, ramp, 3).rect(1, 62, 110, 1, ramp, 2);
}

/** Dark, propolis-stained wood, for light lettering. */
export function plaque(): Img {
  const img = new Img(48, 32).form(box(1, 1, 46, 30), 'wood', 3, { band: 1, edge: 0 });
  return img.rect(3, 3, 42, 26, 'wood', (x, y) => (x === 3 || y === 3 ? 0 : 1));
}

export function paper(): Img {
  const img = new Img(48, 32).rect(1, 1, 46, 30, 'wax', (x, y) =>
    y === 30 || x === 46 ? 5 : y === 1 || x === 1 ? 7 : 6,
  );
  for (let x = 6; x < 42; x++) if (hash(x, 4) > 0.8) img.px(x, 29, 'wax', 5);
  return img.outline(2, 1);
}

/** A tile of wax foundation, faintly embossed with the bases of cells. */
export function foundation(): Img {
  const cells = `
    ....aa......
    ..aa..aa....
    aa......aa..
    ..........aa
    ..........a.
    ..........a.
    ..........a.
    ..........a.
    ..........a.
    ..........aa
    aa......aa..
    ..aa..aa....
    ....aa......
    ....a.......
    ....a.......
    ....a.......
    ....a.......
    ....a.......
    ....a.......
    ....a.......`;
  return new Img(12, 20).grid(0, 0, cells, key({ wax: '.....a' }));
}
