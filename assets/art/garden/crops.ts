import type { Season } from '#shared/domain/calendar.ts';
import { numbered } from '#shared/maps/scenery.ts';
import { canvas, nodding } from '../land/canvas.ts';
import { crown, dotOver } from '../land/crown.ts';
import { blades } from '../land/flowers.ts';
import { plant, variants, type Catalogue, type Scenery } from '../land/scenery.ts';
import { snowedOn } from '../land/snow.ts';
import { key, type Img, type Key } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { box, limb, oval, union } from '../paint/shapes.ts';

const { cos, round, sin, PI } = Math;

const MIDDLE = 24;
const FOOT = 66;
const plot = (): Img => canvas(MIDDLE * 2, FOOT + 4, 4);

const shades = (ramp: string, step: number): Key => ({
  a: [ramp, step + 1],
  b: [ramp, step],
  c: [ramp, step - 1],
  d: [ramp, Math.max(0, step - 2)],
  y: ['honey', 5],
});

const ROUND_FRUIT = '.abb. aabbc abbbc bbbcc .ccd.';
const SEEDLING = 'aa..ab abbbbc .cbcc. ..d...';

const foliage = (s: Img, ramp: string, seed: number, a: number, b: number): Img =>
  crown(s, { masses: [[0, -b, a, b]], ramp, lobe: 5 }, rng(seed));

function hang(s: Img, leaf: string, gap: number, fruit: string, paints: Key): Img {
  dotOver(s, leaf, gap, rng(gap), (x, y) => s.grid(x - 2, y - 2, fruit, paints));
  return s;
}

/** What is left of a low crop under the snow. */
const stubble = (s: Img, x: number, y: number): Img =>
  s
    .form(oval(x, y - 2, 7, 4), 'snow', 4, { band: 2 })
    .grid(x - 3, y - 9, 'a...a .a.b. .ab.. ..b..', key({ soil: '.ba' }));

/** A glass bell, set over something tender. */
const cloche = (s: Img, x: number, y: number): Img =>
  s
    .form(union(oval(x, y - 8, 6), box(x - 6, y - 8, 12, 8), oval(x, y - 15, 2)), 'water', 5, { edge: 3, band: 3 })
    .grid(x - 3, y - 5, SEEDLING, shades('teal', 3));

const mulch = (s: Img, x: number, y: number): Img =>
  s.fill(oval(x, y - 2, 9, 4), 'straw', (i, j) => 4 + ((i >> 1) % 3 === j % 3 ? -1 : 1));

/** Low plants stand four to a tile, in two drills. Half of them leave something for the winter. */
const drilled = (
  one: (s: Img, x: number, y: number, season: Season, n: number) => unknown,
  wintered = stubble,
): Scenery =>
  plant((season) => {
    const s = plot();
    [-14, -14, 0, 0].forEach((up, n) => {
      const x = MIDDLE + (n & 1 ? 8 : -8) + (up ? -1 : 1);
      if (season !== 'winter') one(s, x, FOOT + up, season, n);
      else if (n === 1 || n === 2) wintered(s, x, FOOT + up);
    });
    return s;
  }, 'none');

function rosette(s: Img, x: number, y: number, size: number, ramp: string, step: number): Img {
  for (const turn of [-2.2, -0.9, PI, 0, 2.2, 0.9]) {
    const leaf = oval(x + cos(turn) * size * 0.6, y - 5 + sin(turn) * size * 0.45, size * 0.55, size * 0.45);
    s.form(leaf, ramp, step - +(cos(turn) > 0.5), { band: 1, edge: Math.max(0, step - 2) });
  }
  return s.form(oval(x, y - 6, size * 0.55, size * 0.5), ramp, step + 1, { band: 1, edge: step - 1 });
}

const heads = (ramp: string, step: number): Scenery =>
  drilled(
    (s, x, y, season) => rosette(s, x, y, season === 'spring' ? 4.5 : season === 'fall' ? 7.5 : 6.5, ramp, step),
    (s, x, y) => rosette(s, x, y, 7, ramp, step).form(oval(x - 1, y - 9, 5, 2.5), 'snow', 4, { band: 1 }),
  );

const swaying = (paint: (season: Season) => Img): Scenery =>
  plant((season) => (season === 'winter' ? snowedOn(paint(season)) : nodding(paint(season))));

function tomatoes(season: Season): Img {
  const s = plot().form(limb(1.3, MIDDLE, FOOT, MIDDLE + 1, FOOT - 48), 'wood', 4, { band: 1 });
  if (season === 'winter') return s.outline().line('soil', 1, 22, 64, 27, 54, 20, 46, 28, 38, 23, 31);
  const isYoung = season === 'spring';
  foliage(s, 'apple', 3, isYoung ? 8 : 12, isYoung ? 8 : 19).outline();
  s.rect(MIDDLE - 1, FOOT - 44, 5, 2, 'white', 5);
  return isYoung ? s : hang(s, 'apple', 7, ROUND_FRUIT, shades(season === 'fall' ? 'autumn' : 'barn', 4));
}

function poleBeans(season: Season): Img {
  const poles = union(...[-12, 0, 12].map((side) => limb(1, MIDDLE + side, FOOT, MIDDLE - side / 4, FOOT - 60)));
  const s = plot().form(poles, 'wax', 4, { band: 1 });
  s.rect(MIDDLE - 2, FOOT - 49, 5, 2, 'wood', 2);
  if (season === 'winter') return s.outline();
  const tiers = season === 'spring' ? [5] : [7, 19, 30, 39];
  const masses = tiers.map((up) => [0, -up, 14 - up / 4, 7] as const);
  crown(s, { masses, ramp: 'willow', lobe: 4.5 }, rng(5)).outline();
  if (season === 'summer') hang(s, 'willow', 7, '.a. abb .c.', shades('barn', 4));
  return season === 'fall' ? hang(s, 'willow', 8, 'a. ab ab .b .c', shades('bloom', 1)) : s;
}

function chilies(season: Season): Img {
  if (season === 'winter') return stubble(plot(), MIDDLE, FOOT);
  const s = foliage(plot(), 'leaf', 8, season === 'spring' ? 7 : 13, season === 'spring' ? 5 : 10).outline();
  if (season === 'spring') return s;
  return hang(s, 'leaf', 6, 'ab. ab. bc. .bc ..c', season === 'fall' ? shades('barn', 4) : shades('honey', 4));
}

function lavender(season: Season): Img {
  const r = rng(2);
  const s = plot();
  for (const side of [-5, 5, 0]) blades(s, MIDDLE + side, FOOT, 16, 9, r, 'teal');
  if (season === 'winter') return s.outline(0);
  const spikes = season === 'summer' ? shades('bloom', 2) : season === 'fall' ? shades('stone', 4) : shades('teal', 3);
  for (let i = 0; i < 26; i++) {
    const [u, reach] = [r(-1, 1), (season === 'spring' ? 17 : 26) - i * 0.55];
    const [x, y] = [MIDDLE + u * 15, FOOT - reach + u * u * 7];
    s.line('teal', 2 + (i & 1), MIDDLE + u * 8, FOOT - 4, x, y).grid(x - 1, y - 4, '.a. abc bbc bc. .c.', spikes);
  }
  return s;
}

const DAHLIAS = [shades('barn', 4), shades('bloom', 3), shades('honey', 4)];

function dahlias(season: Season, n: number): Img {
  const s = plot().form(limb(1, MIDDLE + 4, FOOT, MIDDLE + 4, FOOT - 30), 'wood', 3, { band: 1 });
  if (season === 'winter') return s.outline();
  foliage(s, 'leaf', n, 14, season === 'spring' ? 8 : 15).outline();
  const bloom = '..aab.. .aabab. aababbc abbybcc babbcbc .bcbcc. ..ccd..';
  return hang(s, 'leaf', 9, season === 'spring' ? 'a.b abb bbc .c.' : bloom, DAHLIAS[n]!);
}

/** Big leaves on coloured stalks. */
const stalked = (stalks: readonly string[], width: number): Scenery =>
  plant((season) => {
    const s = plot();
    if (season === 'winter') return stubble(s, MIDDLE, FOOT);
    [-4, 5, -10, 10, 0].forEach((side, n) => {
      const [x, y] = [MIDDLE + side, FOOT - [23, 22, 14, 13, 14][n]! * (season === 'spring' ? 0.75 : 1)];
      const stalk = stalks[n % stalks.length]!;
      s.form(limb(1.2, MIDDLE + side / 4, FOOT - 1, x, y), stalk, 4, { band: 1, edge: 1 });
      s.form(oval(x, y, width, 12 - width), 'leaf', 3, { edge: 1, texture: (i, j) => +((i + j * 2) % 5 === 0) });
      s.line(stalk, 4, x - side / 5, y + 4, x, y - 2);
    });
    return s;
  });

export const CROPS: Catalogue = {
  tomatoes: swaying(tomatoes),
  'pole-beans': swaying(poleBeans),
  chilies: plant(chilies),
  lavender: swaying(lavender),
  ...variants(numbered('dahlias', 3), (n) => swaying((season) => dahlias(season, n))),
  cabbages: heads('teal', 2),
  'red-cabbages': heads('bloom', 1),
  lettuces: drilled(
    (s, x, y, _, n) => (n === 1 ? rosette(s, x, y, 5, 'barn', 2) : rosette(s, x, y, 6, 'grass', 4)),
    cloche,
  ),
  rhubarb: stalked(['barn'], 7),
  chard: stalked(['honey', 'bloom', 'barn'], 4.5),
  onions: drilled((s, x, y, season, n) => {
    blades(s, x, y - 3, season === 'spring' ? 10 : 15, 4, rng(n));
    if (season !== 'spring') s.form(oval(x, y - 2, 3.5, 3), 'wax', 5, { edge: 1, band: 1 });
  }),
  carrots: drilled((s, x, y, season) => {
    if (season !== 'spring') s.grid(x - 2, y - 3, 'abbbc .bbc.', shades('autumn', 4));
    const fronds = season === 'spring' ? [0] : [0, -4, 4, -1];
    fronds.forEach((side, n) => s.grid(x - 3 + side, y - 6 - round(n * 2.4), SEEDLING, shades('grass', 4)));
  }),
  strawberries: drilled((s, x, y, season, n) => {
    rosette(mulch(s, x, y), x, y, 5.5, 'redbush', 3);
    const [mark, paints] =
      season === 'spring' ? ['.a. aya .a.', shades('white', 4)] : ['bab bbc .c.', shades('barn', 4)];
    if (season !== 'fall') s.grid(x - 5, y - 4 - n, mark, paints).grid(x + 2, y - 6 + (n & 1) * 2, mark, paints);
  }, mulch),
};
