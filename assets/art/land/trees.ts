import type { Season } from '#shared/domain/calendar.ts';
import { key, type Img } from '../paint/img.ts';
import { noise, rng, type Rng } from '../paint/noise.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import { branches } from './branches.ts';
import { canvas, whole } from './canvas.ts';
import { crown, dotOver, type Mass } from './crown.ts';
import type { Species } from './species.ts';

const { abs, max, round, sin } = Math;

function trunk(s: Img, { girth: t, fork, bark, crook = 0 }: Species, seed: number): void {
  const c = s.anchorX;
  const foot = s.anchorY;
  const middle = (y: number): number => c + sin(((foot - y) / fork) * Math.PI) * crook;
  const half = (y: number): number => t * (0.88 + max(0, (y - foot + 14) / 14) ** 2 * 0.75);
  const step = (x: number, y: number): number =>
    bark === 'white'
      ? noise(x / 4, y / 1.4, seed) > 0.74
        ? 0
        : 4 - ((x - middle(y)) / t) * 1.1
      : 2.3 - ((x - middle(y)) / half(y)) * 0.9 + (noise(x / 1.6, y / 9, seed) - 0.5) * 2.2;
  const stem = where(box(0, foot - fork - 2, s.w, fork + 1), (x, y) => abs(x + 0.5 - middle(y)) < half(y));
  const roots = poly(
    c - t * 2.2,
    foot,
    c - t,
    foot - 7,
    c + t,
    foot - 7,
    c + t * 2.2,
    foot - 1,
    c + t,
    foot - 1,
    c + 2,
    foot + 3,
    c - t * 0.7,
    foot - 1,
  );
  s.fill(roots, bark, step).fill(stem, bark, step);
}

/** Lights the boughs from the left and gives them bark. */
function roundOff(s: Img, bark: string): void {
  s.each(whole(s), (x, y) => {
    if (!s.rampAt(x, y)) return;
    s.shift(x, y, !s.rampAt(x - 1, y) ? 1 : !s.rampAt(x + 2, y) || noise(x / 1.6, y / 7, 3) > 0.75 ? -1 : 0);
    if (bark === 'white' && noise(x / 3, y / 1.4, 4) > 0.8) s.px(x, y, bark, 0);
  });
}

/** A willow's shoots hang from each mass, shaded ones first. */
function weep(s: Img, { masses, leaf }: Species, r: Rng, gust: number, thin: boolean): void {
  for (const [cx, cy, a, b] of masses.toSorted((p, q) => q[1] - p[1])) {
    for (let i = 0; i < a * (thin ? 0.5 : 1.5); i++) {
      const u = r(-1, 1);
      const top = cy + r(-0.3, 0.7) * b * Math.sqrt(1 - u * u);
      const length = Math.min(r(20, 48), -top - r(10, 24));
      const step = 2.4 + (i / a) * 1.1 - u * 0.8 - cx / 70;
      for (let j = 0; j < length; j++) {
        const x = s.anchorX + cx + u * a + u * Math.sqrt(j) + sin(gust + cx / 20) * (j / 30);
        const y = s.anchorY + top + j;
        if (thin) s.px(x, y, 'straw', 3 + (i & 1));
        else s.px(x, y, leaf, step - j / 30 + +(j % 4 < 2) * 0.7).px(x + 1, y, leaf, max(1, step - 1 - +(j % 4 > 1)));
      }
    }
  }
}

const BLOSSOM = key({ bloom: '...abc', honey: '.....y' });
const APPLE = key({ barn: '..a.b', skinFair: '....w' });
const GREEN_APPLE = key({ grass: '.a...bw' });

/** Blossom and fruit are placed by the tree at rest, so that they keep their places from frame to frame. */
function bear(s: Img, still: Img, leaf: string, season: Season, r: Rng): void {
  if (season === 'spring') {
    dotOver(still, leaf, 3.8, r, (x, y) => {
      const sprays =
        still.stepAt(x, y) > 3
          ? ['.ccc. ccccb cbycb .bbb.', '.cb.. ccccb bccbb .bba.']
          : ['.bb. bcbb abba .aa.', '.b. bcb .ba'];
      if (still.stepAt(x, y) > 2 || r() < 0.4) s.grid(x - 2, y - 2, r.pick(sprays), BLOSSOM);
    });
  } else if (season === 'summer')
    dotOver(still, leaf, 15, r, (x, y) => s.grid(x - 2, y - 2, '.bb. bwba bbba .aa.', GREEN_APPLE));
  else dotOver(still, leaf, 12, r, (x, y) => s.grid(x - 2, y - 2, '.bbb. bwbba bbbba bbbaa .aaa.', APPLE));
}

export function broadleaf(species: Species, season: Season, seed: number, gust?: number): Img {
  const { masses, leaf, lobe, bark, habit } = species;
  const halfWidth = max(...masses.map(([x, , a]) => abs(x) + a));
  const s = canvas(round(halfWidth + 14) * 2, round(max(...masses.map(([, y, , b]) => b - y))) + 18, 5);
  const r = rng(seed);
  // In leaf, the wood stops well inside the crown.
  const inner = masses.map(([x, y, a, b]): Mass => [x * 0.85, y, a * 0.45, b * 0.5]);
  const twigs = branches(s, season === 'winter' ? { ...species, twig: 7 } : { ...species, masses: inner, twig: 8 }, r);
  roundOff(s, bark);
  trunk(s, species, seed);
  if (season === 'winter') {
    s.outline();
    twigs(true);
    if (habit === 'weeping') weep(s, species, r, 0, true);
    return s;
  }
  const lowest = s.anchorY + max(...masses.map(([, y, , b]) => y + b));
  s.each(
    where(whole(s), (x, y) => y < lowest + 3 + noise(x / 3, 0) * 8),
    (x, y) => s.stepAt(x, y) > 1 && s.shift(x, y, -1),
  );
  crown(s, { masses, ramp: leaf, lobe, gust }, r);
  if (habit === 'weeping') weep(s, species, r, gust ?? 0, false);
  s.outline();
  if (habit === 'fruiting')
    bear(s, broadleaf({ ...species, habit: undefined }, season, seed), leaf, season, rng(seed + 1));
  return s;
}

/** A tyre on a rope, hung behind the crown. */
export function withSwing(tree: Img, gust: number): Img {
  const s = canvas(tree.w, tree.h, tree.h - tree.anchorY);
  const x = s.anchorX + 36 + round(sin(gust) * 1.2);
  const y = s.anchorY - 16;
  const hole = oval(x, y, 3.5, 4.5);
  s.form(
    where(oval(x, y, 8, 9), (i, j) => !hole(i, j)),
    'stone',
    2,
  ).outline(0);
  return s
    .line('wax', 4, s.anchorX + 36, y - 62, x, y - 5)
    .line('wax', 2, s.anchorX + 37, y - 62, x + 1, y - 5)
    .stamp(tree, 0, 0);
}
