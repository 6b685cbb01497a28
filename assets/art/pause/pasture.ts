import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { box, oval, union, where } from '../paint/shapes.ts';

const { floor, sin } = Math;

function cloud(s: Img, x: number, y: number): void {
  const heap = union(oval(x, y, 20, 5), oval(x - 6, y - 4, 8, 6), oval(x + 5, y - 5, 9, 7));
  s.fill(
    where(heap, (_, j) => j < y + 3),
    'snow',
    (i, j) => 4 - Number(!heap(i + 3, j + 2) || j > y),
  );
}

/** Sky, a far ridge, a hedgerow on the `horizon` and mown grass below it. */
export function pasture(w: number, h: number, horizon: number, seed = 0): Img {
  const s = new Img(w, h).rect(0, 0, w, h, 'water', (x, y) => 4 + Number(y + ((x + y) & 1) * 3 > horizon - 12));
  for (let x = hash(seed) * 70; x < w; x += 70 + hash(x, seed) * 60) cloud(s, x, 8 + hash(seed, x) * (horizon - 26));
  const below = (ridge: (x: number) => number) => where(box(0, 0, w, h), (x, y) => y >= ridge(x));
  s.fill(
    below((x) => horizon - 8 + sin(x / 37 + seed) * 4 + sin(x / 11)),
    'teal',
    3,
  );
  for (const [lift, low] of [
    [4, 1.4],
    [0, 2],
  ] as const) {
    for (let x = 0; x < w; x += 5) {
      const thick = noise(x / 26, lift, seed);
      if (thick > 0.4) s.ball(x, horizon - lift * thick * 2 - hash(x, lift) * 3, 6, 5, 'leaf', low, low + 2.6);
    }
  }
  s.fill(
    below((x) => horizon + 1 + sin(x / 50) * 1.5),
    'grass',
    (x, y) => 4.9 - (y - horizon) / (h - horizon) + (fbm(x / 30, y / 4, seed) - 0.5) * 1.8,
  );
  const r = rng(seed);
  for (let i = 0; i < w / 3; i++) {
    const [x, y] = [floor(r(w)), floor(r(horizon + 8, h))];
    if (i % 5) s.grid(x, y, 'a.a .a.', { a: i % 2 ? 1 : -1 });
    else s.rect(x, y, 2, 1, i % 2 ? 'white' : 'honey', 5);
  }
  return s;
}

/** Stands a thing on the middle of its foot, with its shadow on the ground. */
export const stand = (s: Img, thing: Img, x: number, foot: number): Img =>
  s
    .shade(oval(x + 3, foot - 1, thing.w / 2, 1.5 + thing.w / 24))
    .stamp(thing, Math.round(x - thing.w / 2), foot - thing.h);
