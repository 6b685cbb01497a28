import type { PlaceMap } from '#shared/maps/place.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { whole } from './canvas.ts';
import { pave } from './paving.ts';
import { sizeOf, type Survey } from './survey.ts';

const { floor, sin } = Math;

const TUFTS = [
  '...a... a..a..a aa.aaaa .abaab. ..b.b..',
  '.a... .a..a aaa.a baaab .b.b.',
  'a...a.. aa.aa.a .aaabaa .bab.b.',
  'a..a aaaa baab',
  '.a. aaa b.b',
];

/** Slow noise picks three close greens, which darken in long grass and toward the wood. */
function lawnStep({ wood, meadow }: Survey, x: number, y: number): number {
  const light = fbm(x / 110, y / 64, 21) + 0.07 - wood(x, y) * 0.72 - meadow(x, y) * 0.1;
  return light > 0.48 ? 4 : light > 0.2 ? 3 : 2;
}

function tracks(g: Img, { path, earth, gravel }: Survey, x: number, y: number): void {
  if (earth(x, y) > 0.1 && earth(x, y) + (noise(x / 9, y / 4) - 0.5) * 0.45 > 0.5) {
    g.px(x, y, 'path', noise(x / 6, y / 2) > 0.45 ? 4 : 3);
  }
  if (path(x, y) > 0.2) {
    const into = (i: number, j: number): number => path(i, j) + (fbm(i / 26, j / 18, 9) - 0.5) * 0.24 - 0.47;
    const isVerge = into(x, y) < 0.02 + noise(x / 5, y / 3) * 0.06;
    const isLip = into(x - 1, y - 2) < 0 && g.rampAt(x, y) === 'lawn';
    if (into(x, y) > 0) g.px(x, y, 'path', isLip ? 2 : isVerge || fbm(x / 11, y / 4, 2) > 0.68 ? 3 : 4);
  }
  if (gravel(x, y) > 0.2) {
    const into = gravel(x, y) + (fbm(x / 20, y / 12, 4) - 0.5) * 0.3 - 0.42;
    const isRut = Math.abs(gravel(x, y) - 0.82) < 0.06 * noise(x / 30, y / 3, 3) + 0.01;
    const grit = hash(x >> 1, y, 5);
    const step = into < 0.06 ? 3 : isRut || fbm(x / 16, y / 4, 6) > 0.7 ? 3 : 4;
    // Grass grows down the crown of a narrow road, where no wheel runs.
    const isCrown = Math.max(gravel(x, y - 20), gravel(x, y + 20)) < 0.68 + fbm(x / 34, y / 5, 8) * 0.32;
    if (isCrown && into > 0.4 && noise(x / 46, 0, 3) > 0.3) g.px(x, y, 'lawn', 3);
    else if (into > 0) g.px(x, y, 'gravel', step + (grit > 0.96 ? 1 : grit < 0.03 ? -1 : 0));
  }
}

function tilth(g: Img, { tilled, fallow }: Survey, x: number, y: number): void {
  // Old furrows, which the grass is taking back. They are crusted and pale, so that fresh digging shows on them.
  if (fallow(x, y) > 0.1) {
    const furrow = sin(y / 2.55 + noise(x / 34, y / 30) * 2.4);
    const bare = (j: number): number => fallow(x, j) * 0.52 + fbm(x / 44, j / 24, 13) * 0.62 + furrow * 0.06;
    const isTrough = furrow > 0.62 && noise(x / 13, y / 9, 3) > 0.34;
    const isCrust = furrow < -0.4 && noise(x / 5, y / 2) > 0.58;
    if (bare(y) + hash(x, y >> 1) * 0.03 > 0.74) g.px(x, y, 'soil', isTrough || bare(y - 2) < 0.73 ? 2 : 3 + +isCrust);
  }
  if (tilled(x, y) < 0.1 || tilled(x, y) + (noise(x / 7, y / 7) - 0.5) * 0.3 < 0.36) return;
  const ridge = (y + floor(noise(x / 14, y / 30, 2) * 4)) % 16;
  const clod = noise(x / 3.5, y / 2, 7);
  g.px(x, y, 'soil', ridge < 3 && clod < 0.6 ? 0 : ridge > 7 && ridge < 13 && clod > 0.42 ? 2 : clod > 0.85 ? 2 : 1);
}

/** The far bank shows its face, and the near shore shelves. */
function waters(g: Img, { water }: Survey, x: number, y: number): void {
  if (water(x, y) < 0.1) return;
  const depth = (i: number, j: number): number => (water(i, j) - 0.4) * 54 + (noise(i / 30, j / 22, 7) - 0.5) * 9;
  const here = depth(x, y);
  const isNearShore = water(x, y - 6) > water(x, y);
  if (here < 0) {
    if (isNearShore && here > -2 - noise(x / 9, y / 6) * 5) g.px(x, y, 'soil', here > -1.6 ? 2 : 3);
  } else if (depth(x, y - 9) < 0) {
    g.px(x, y, 'soil', depth(x, y - 6) < 0 ? 1 + +(noise(x / 2, y / 5) > 0.45) : 0);
  } else if ((depth(x, y - 10) < 0 && noise(x / 6, 0) > 0.4) || here < 1) g.px(x, y, 'water', 5);
  else if (isNearShore && here < 4 + noise(x / 8, y) * 5) g.px(x, y, 'water', 4);
  else if (depth(x - 4, y - 22 - sin(y * 1.7) * 3) < 0) g.px(x, y, 'water', 2);
  else {
    const isDeep = water(x, y) + noise(x / 14, y * 0.7, 5) * 0.1 > 1.035;
    g.px(x, y, 'water', 3 - +isDeep + +(noise(x / 9, y * 0.9, 3) > 0.86));
  }
}

/** Tufts gather in drifts and overlap every edge, and pebbles lie on the paths. */
function roughen(g: Img, land: Survey): void {
  const r = rng(5);
  for (let i = 0; i < (g.w * g.h) / 20; i++) {
    const x = floor(r(g.w));
    const y = floor(r(g.h));
    const here = g.rampAt(x, y);
    const below = g.rampAt(x + 2, y + 4);
    if ((here === 'path' || here === 'gravel') && below === here && r() < 0.07) {
      g.grid(x, y, r.pick(['ab. bbc .cc', 'a c', 'cc', 'aab .cc']), { a: 1, b: 1, c: -1 });
    }
    if (below !== 'lawn') continue;
    const t = lawnStep(land, x, y);
    const tuft = (top: number, tip: number, root: number): Img =>
      g.grid(x, top, r.pick(TUFTS), { a: ['lawn', tip], b: ['lawn', root] });
    if (here !== 'lawn') tuft(y, t, t);
    else if ((g.rampAt(x + 2, y + 8) ?? 'lawn') !== 'lawn') tuft(y + 3, t, 2);
    else if (r() < noise(x / 34, y / 22, 8) ** 2 * 0.6 + 0.05) {
      const sunny = +(noise(x / 20, y / 14, 3) + r(0.3) > 0.8);
      tuft(y, t + sunny, t + sunny - 1);
    }
  }
}

/** What is the same under every season: lawn, paths, soil, water and paving. */
export function bareGround(map: PlaceMap, land: Survey): Img {
  const { w, h } = sizeOf(map);
  const g = new Img(w, h);
  g.each(whole(g), (x, y) => {
    const frayedX = x + (hash(x >> 1, y >> 2) - 0.5) * 14;
    const frayedY = y + hash(x, y >> 3) * 5 + noise(x / 4, y / 4) * 14 - 9;
    g.px(x, y, 'lawn', lawnStep(land, frayedX, frayedY));
    tracks(g, land, x, y);
    tilth(g, land, x, y);
    waters(g, land, x, y);
  });
  pave(g, map);
  roughen(g, land);
  return g;
}
