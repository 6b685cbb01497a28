import type { HiveSize } from '#shared/domain/closeup.ts';
import { banded, board, drum, nail } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { slab } from './slab.ts';

const { round } = Math;

/** One deep's worth of tar paper, creased from the roll, held by a lath and tied round with twine. */
export function wrap({ width, side, deep }: HiveSize): Img {
  const paper = (w: number, seed: number): Img => {
    const img = new Img(w, deep).rect(0, 0, w, deep, 'stone', (x, y) => {
      const crease = noise(x / 7 + y / 34, y / 46, seed);
      return 2 + Number(crease > 0.74) - Number(crease < 0.24) + Number(hash(x, y, seed) > 0.985);
    });
    const y = round(deep * 0.56);
    return img.rect(0, y, w, 2, 'straw', (x, j) => 5 - ((x + j) % 3 === 0 ? 2 : 0)).shade(box(0, y + 2, w, 1));
  };
  const front = paper(width + 2, 3);
  const [lath, knot] = [round(width * 0.16), [round(width * 0.5), round(deep * 0.56)] as const];
  board(front, lath, 1, round(width / 20), deep - 2, 4);
  for (const down of [0.18, 0.8]) nail(front, lath + 1, round(deep * down));
  for (const way of [-1, 1])
    front.fill(
      limb(
        0.7,
        ...knot,
        knot[0] + way * 6,
        knot[1] - 4,
        knot[0] + way * 7,
        knot[1],
        ...knot,
        knot[0] + way * 3,
        knot[1] + 9,
      ),
      'straw',
      5,
    );
  return slab(front, paper(side, 8), new Img(1, 1));
}

/** A stick across the entrance, with one small notch. It is anchored like the stand. */
export function reducer({ width }: HiveSize): Img {
  const u = width / 22;
  const [w, h] = [width - round(u * 3), round(u + 3)];
  const img = board(new Img(w + 2, h + 1), 1, 0, w, h, 5);
  return img.rect(round(w * 0.36), round(h * 0.35), round(u * 3), h, 'shadow', 0).anchor(round(w / 2) + 1, 0);
}

/** A jar upside down on a block, in three layers, so that the syrup can be drawn at any level between them. */
export function feederLayers({ width }: HiveSize): Record<'jar' | 'syrup' | 'shine', Img> {
  const r = round(width / 9);
  const [w, h, cx, neck] = [r * 2 + 12, r * 3 + 16, r + 6, r * 3 + 2];
  const blank = (): Img => new Img(w, h).anchor(cx, h - 1);
  const jar = blank().form(poly(1, h - 7, 5, h - 12, w - 1, h - 12, w - 4, h - 7), 'wood', 5, { band: 0 });
  board(jar, 2, h - 7, w - 6, 5, 3);
  jar.fill(drum(cx, neck - 2, neck + 3, r - 3, 2), 'stone', (x) => 4 + banded((x - cx) / (r - 3)));
  jar.fill(union(drum(cx, 4, neck - 3, r, 3), oval(cx, 5, r, 4)), 'snow', (x) => 2.6 + banded((x - cx) / r) / 2.5);
  const syrup = new Img(w, neck - 5).anchor(cx, h - 6);
  syrup.fill(
    union(drum(cx, 0, neck - 9, r - 1, 3), box(cx - r + 1, 0, r * 2 - 2, 4)),
    'honey',
    (x) => 4.6 + banded((x - cx) / r) / 2,
  );
  const shine = blank().rect(cx - r + 3, 7, 2, neck - 14, 'snow', 4);
  for (let mark = 1; mark < 4; mark++) shine.rect(cx + r - 6, 3 + round((mark * (neck - 5)) / 4), 4, 1, 'water', 2);
  return { jar: jar.outline(), syrup, shine };
}

export const queenCage = (): Img => {
  const img = board(new Img(20, 38), 2, 2, 16, 34, 5);
  for (const y of [9, 19]) img.fill(oval(10, y, 5.5), 'stone', (i, j) => 1 + ((i + j) & 1));
  img.fill(oval(10, 29, 5.5), 'white', 5).form(oval(10, 17, 2, 6), 'honey', 3, { band: 1 });
  return img.ball(10, 11, 2, 2, 'barn', 3, 5).outline().anchor(10, 37);
};

export const patty = (): Img =>
  new Img(60, 24)
    .form(poly(1, 19, 17, 4, 59, 4, 45, 21), 'white', 5, { band: 1 })
    .form(blob(6, 18, 18, 2, 55, 3, 43, 19), 'honey', 3, {
      band: 3,
      edge: 1,
      texture: (x, y) => Number(hash(x, y) > 0.72),
    })
    .outline()
    .anchor(30, 13);

/** Dry sugar, heaped on a sheet of newspaper. */
export const sugarHeap = (): Img =>
  new Img(70, 32)
    .fill(poly(1, 30, 19, 15, 69, 15, 52, 30), 'white', (x, y) => (y & 1 && noise(x / 3, y) > 0.4 ? 2 : 4))
    .form(
      where(blob(10, 28, 28, 0, 42, 0, 60, 26), (_, y) => y < 27),
      'white',
      5,
      { band: 6, texture: (x, y) => -Number(hash(x, y) < 0.1) },
    )
    .outline()
    .anchor(35, 23);
