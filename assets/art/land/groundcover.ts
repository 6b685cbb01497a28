import type { Season } from '#shared/domain/calendar.ts';
import type { Img, Key } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { copyOf, whole } from './canvas.ts';
import { spoor } from './litter.ts';
import type { Survey } from './survey.ts';
import { growSward, unmown } from './sward.ts';

const { abs, floor, min } = Math;

const LEAF_ROSETTE = '.aa.. .aab. aabaa aabab .b.b.';
const FLOWERS = [
  '...ww... ..wwwv.. a.wwvv.a aabvvbaa .abbbab. aab.aab.',
  '..w.w.. .wwwwv. .wwyvv. ..vvv.. aa.b.aa .abbba.',
  '.ww...... wwyv..ww. .vvb.wwyv .bb...vvb aba..aba.',
];

/** The ramp and step of each kind of low flower: violets and speedwell, then wild petunia and chicory. */
const IN_THE_GRASS: Record<'spring' | 'summer', readonly (readonly [string, number])[]> = {
  spring: [
    ['bloom', 2],
    ['water', 4],
  ],
  summer: [
    ['bloom', 4],
    ['water', 4],
  ],
};

const isLawn = (g: Img, x: number, y: number, w: number, h: number): boolean =>
  [g.rampAt(x, y), g.rampAt(x + w, y), g.rampAt(x, y + h), g.rampAt(x + w, y + h)].every((ramp) => ramp === 'lawn');

function flowerDrifts(g: Img, { meadow, wood }: Survey, season: keyof typeof IN_THE_GRASS): void {
  const r = rng(9);
  for (let drift = 0; drift < (g.w * g.h) / 11_000; drift++) {
    const cx = r(g.w);
    const cy = r(g.h);
    const [ramp, step] = r.pick(IN_THE_GRASS[season]);
    const head = r.pick(FLOWERS);
    if (wood(cx, cy) > 0.5 || r() > 0.3 + meadow(cx, cy)) continue;
    const size = r(16, 36) + meadow(cx, cy) * 20;
    for (let i = 0; i < size * 1.2; i++) {
      const x = floor(cx + (r() + r() - 1) * size * 0.9);
      const y = floor(cy + (r() + r() - 1) * size * 0.45);
      if (!isLawn(g, x, y, 6, 5)) continue;
      const paints: Key = {
        a: ['lawn', 3],
        b: ['lawn', 2],
        w: [ramp, step],
        v: [ramp, step - +(ramp !== 'bloom')],
        y: ['honey', 4],
      };
      g.grid(x, y, i < size * 0.8 ? LEAF_ROSETTE : head, paints);
    }
  }
}

function freeze(g: Img, { water }: Survey, x: number, y: number): void {
  const isCrack = abs(noise(x / 60, y / 34, 14) - 0.5) < 0.008;
  const isSheen = (x + y * 2) % 58 < 5 && noise(x / 22, y / 12, 3) > 0.66;
  if (water(x, y) + fbm(x / 18, y / 7, 2) * 0.4 < 0.66) g.px(x, y, 'snow', 3);
  else if (water(x, y - 18) < 0.4) g.px(x, y, 'snow', 2);
  else g.px(x, y, 'water', isCrack || isSheen ? 5 : 4);
}

/** Snow packed hard underfoot, and worn through to the dirt down the middle. */
function tread(g: Img, bare: Img, land: Survey, x: number, y: number): void {
  const rut = 0.08 * +(abs(land.gravel(x, y) - 0.82) < 0.08);
  const worn = min(0.58 - land.gravel(x, y) * 0.07, land.path(x, y)) + rut + fbm(x / 20, y / 7, 6) * 0.34;
  if (bare.rampAt(x - 1, y - 4) === 'lawn') g.px(x, y, 'lawn', 2);
  else if (worn + noise(x / 3, y / 1.5) * 0.08 > 0.84) g.px(x, y, 'gravel', 4 - +(noise(x / 4, y / 2) > 0.7));
  else if (worn > 0.58) g.px(x, y, 'white', 4 - +(noise(x / 3, y / 2) > 1.24 - worn));
  else g.px(x, y, 'lawn', 3);
}

/** Paving is shovelled, which leaves snow in the joints and banked along its edges. */
function shovel(g: Img, bare: Img, x: number, y: number): void {
  const ramp = bare.rampAt(x, y);
  const edges = [-15, -9, -5, 5, 9, 15].filter((down) => bare.rampAt(x, y + down) !== ramp).length;
  const depth =
    fbm(x / 40, y / 9, 19) * 0.7 + edges * (ramp === 'concrete' ? 0.04 : 0.12) + +(bare.stepAt(x, y) < 3) * 0.08;
  if (depth > 0.5) g.px(x, y, 'lawn', depth > 0.58 ? 4 : 3);
}

/** Wind heaps the snow in long drifts. Each has a sharp crest, and a blue lee that fades into the next. */
function drift({ wood }: Survey, x: number, y: number): number {
  const wave = (y + x * 0.12) / 58 + noise(x / 130, y / 90, 17) * 2.4 + noise(x / 30, y / 40, 18) * 0.22;
  const lee = noise(x / 80, floor(wave) * 3, 19) - 0.3 + wood(x, y) * 0.6;
  const past = wave % 1;
  if (past < (lee - 0.2) * 0.2 && wood(x, y) < 0.6) return 2;
  const isRipple = noise(x / 7, y / 1.6, 4) * noise(x / 40, y / 20, 5) > 0.6;
  return past + (hash(x >> 1, y) * 0.1 + noise(x / 9, y / 1.5) * 0.14) * +(past > 0.04) < lee || isRipple ? 3 : 4;
}

function snowfall(g: Img, bare: Img, land: Survey): void {
  g.each(whole(g), (x, y) => {
    const ramp = bare.rampAt(x, y);
    if (ramp === 'lawn') {
      g.px(x, y, 'lawn', drift(land, x, y));
    } else if (ramp === 'soil') {
      const isBank = land.water(x, y) > 0.2 && bare.stepAt(x, y) < 2;
      g.px(x, y, 'lawn', isBank ? 1 + bare.stepAt(x, y) : 3 + +(bare.stepAt(x, y) > 1));
    } else if (ramp === 'water') freeze(g, land, x, y);
    else if (ramp === 'path' || ramp === 'gravel') tread(g, bare, land, x, y);
    else shovel(g, bare, x, y);
  });
}

export function groundIn(season: Season, bare: Img, land: Survey): Img {
  const g = copyOf(bare);
  if (season === 'winter') {
    snowfall(g, bare, land);
    spoor(g, bare);
  }
  growSward(g, bare, season, unmown(land));
  if (season === 'spring' || season === 'summer') flowerDrifts(g, land, season);
  return g;
}
