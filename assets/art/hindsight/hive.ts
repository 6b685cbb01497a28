import { OPEN_HIVE } from '#shared/domain/hindsight.ts';
import { Img, key } from '../paint/img.ts';
import { hash, noise, rng } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

const { width: WIDTH, steps: STEPS, cluster: CLUSTER } = OPEN_HIVE;
const WALL = 4;

const BEE = key({ honey: 'k.oahH', wax: '......w' });
const POSES = ['.ww.. kohoh kakak', '..ww. hohok kakak', '.k. whw aka hha .k.', 'k... .hw. waka ..hk'];

/** Pictures of one size side by side, of which the page shows one at a time. */
function strip(count: number, paint: (index: number) => Img): Img {
  const pictures = Array.from({ length: count }, (_, i) => paint(i));
  const { w, h } = pictures[0]!;
  return pictures.reduce((all, one, i) => all.stamp(one, i * w, 0), new Img(w * count, h));
}

const cellsIn = (width: number, height: number): (readonly [number, number])[] =>
  Array.from({ length: Math.floor(height / 3) }, (_, row) =>
    Array.from({ length: Math.floor((width - 2) / 4) }, (__, i) => [i * 4 + (row & 1) * 2, row * 3] as const),
  ).flat();

const cap = (img: Img, x: number, y: number, ramp: string, step: number): Img =>
  isSoft()
    ? img.rect(x, y, 4, 3, ramp, step)
    : img
        .rect(x, y, 4, 3, ramp, step - 1)
        .rect(x, y, 3, 2, ramp, step)
        .px(x, y, ramp, step + 1);

/** A box with its front cut away. Honey fills the comb from the top corners, in an arch. */
export const openBox = (height: number, paint: string, tone: number): Img =>
  strip(STEPS + 1, (step) => {
    const img = new Img(WIDTH, height).rect(0, 0, WIDTH, height, 'wax', 1);
    const inside = WIDTH - 2 * WALL;
    const lateness = ([x, y]: readonly [number, number]): number =>
      y - ((x + 2 - inside / 2) / 8) ** 2 + noise(x / 7, y / 5) * 5;
    const cells = cellsIn(inside, height - 4).toSorted((a, b) => lateness(a) - lateness(b));
    cells.forEach(([x, y], i) => {
      const [left, top] = [WALL + 1 + x, 3 + y];
      if (i < (cells.length * step) / STEPS) cap(img, left, top, 'honey', 4 + Number(hash(x, y) > 0.75));
      else if (!isSoft())
        img.rect(left, top, 4, 3, 'wax', 2).rect(left, top, 3, 2, 'wax', (i2, j) => Number(i2 > left || j > top));
    });
    img.rect(WALL, 0, inside, 3, 'wood', (_, y) => 5 - y).rect(WALL, height - 1, inside, 1, 'wood', 3);
    for (const x of [0, WIDTH - WALL]) img.form(box(x + 1, 0, WALL - 2, height - 1), paint, tone, { band: 1, edge: 0 });
    return img;
  });

/** Capped brood, in a patch that grows. */
export const broodPatch = (): Img =>
  strip(STEPS + 1, (step) => {
    const img = new Img(CLUSTER[0], CLUSTER[1]);
    const reach = Math.sqrt(step / STEPS);
    const patch = oval(CLUSTER[0] / 2, CLUSTER[1] / 2, reach * 27, reach * 17);
    for (const [x, y] of cellsIn(img.w, img.h))
      if (step > 0 && patch(x + 2, y + 1)) cap(img, x, y, 'skinFair', hash(x, y, 2) > 0.85 ? 4 : 2);
    return img;
  });

/** The bees, from a handful to a boxful. Each step keeps the bees of the one before, and they shuffle between poses. */
export const cluster = (pose: number): Img =>
  strip(STEPS + 1, (step) => {
    const img = new Img(CLUSTER[0], CLUSTER[1]);
    for (let i = Math.round(125 * (step / STEPS) ** 1.2) - 1; i >= 0; i--) {
      const [turn, reach] = [i * 2.39996, Math.sqrt(i / 125) * (0.92 + hash(i) * 0.08)];
      const stirs = pose && hash(i, 5) > 0.6 ? 1 : 0;
      const x = Math.round(img.w / 2 - 3 + Math.cos(turn) * reach * (img.w / 2 - 3)) + stirs;
      const y = Math.round(img.h / 2 - 3 + Math.sin(turn) * reach * (img.h / 2 - 3));
      const bee = new Img(7, 7).grid(1, 1, POSES[(Math.floor(hash(i, 3) * 4) + stirs) % 4]!, BEE);
      img.stamp(bee.outline(0), x - 1, y - 1);
    }
    return img;
  });

/** Mites, drawn far larger than life, as a notebook would. */
export const mites = (): Img =>
  strip(STEPS + 1, (step) => {
    const img = new Img(CLUSTER[0], CLUSTER[1]);
    const random = rng(3);
    for (let i = 0; i < step; i++)
      img.grid(
        Math.round(random(16, img.w - 20)),
        Math.round(random(12, img.h - 14)),
        'Rr rr',
        key({ barn: '....rR' }),
      );
    return img.outline(1, 1);
  });

export function lid(snowy: boolean): Img {
  const img = new Img(WIDTH + 6, 12).form(box(1, 6, WIDTH + 4, 5), 'stone', 4, { band: 1, edge: 1 });
  if (!snowy) return img.form(box(WIDTH / 2 - 4, 1, 14, 4), 'barn', 4, { band: 1, edge: 1 });
  return img.form(poly(1, 7, 6, 2, 30, 1, WIDTH, 3, WIDTH + 5, 7, 50, 8, 20, 7), 'snow', 4, { band: 1, edge: 2 });
}

export function stand(): Img {
  const img = new Img(WIDTH + 14, 12);
  for (const x of [12, WIDTH - 6]) img.form(box(x, 4, 8, 7), 'stone', 4, { band: 2, edge: 2 });
  return img.form(box(1, 1, WIDTH + 12, 3), 'wood', 4, { band: 1, edge: 1 });
}

/** The dead, on their backs on the bottom board. */
export function fallen(): Img {
  const img = new Img(WIDTH, 10);
  const random = rng(6);
  for (let i = 0; i < 26; i++) {
    const x = Math.round(random(6, WIDTH - 12));
    const y = 7 - Math.round(random(5 - Math.abs(x - WIDTH / 2) / 8));
    img.grid(x, y, 'k.k.. kakak .kkw.', key({ wood: 'k', honey: '..a', white: '..w' }));
  }
  return img;
}

export const flier = (): Img => new Img(7, 5).grid(1, 1, POSES[0]!, BEE);
