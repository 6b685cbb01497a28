import type { Season } from '#shared/domain/calendar.ts';
import { CURRENTS } from '#shared/maps/scenery.ts';
import { canvas, loop } from '../land/canvas.ts';
import { plant, variants, type Catalogue } from '../land/scenery.ts';
import { planks } from '../land/surfaces.ts';
import type { Img } from '../paint/img.ts';
import { hash, noise, rng } from '../paint/noise.ts';
import { box, limb, oval } from '../paint/shapes.ts';

const { floor, round, sin, PI } = Math;

/** Ripples that swell and fade as they are carried south. */
export function current(seed: number, angle: number, ramp = 'water'): Img {
  const r = rng(seed + 300);
  const s = canvas(36, 44, 10);
  for (const start of [r(), r(), r()]) {
    const age = (angle / (2 * PI) + start) % 1;
    const half = round(sin(age * PI) * r(3, 6));
    const [x, y] = [round(r(10, 26)), round(r(4, 22) + age * 16)];
    for (let i = -half; i < half; i++)
      s.px(x + i, y - +(Math.abs(i + 0.5) > 2.5), ramp, 4 + +(half > 2 && Math.abs(i) < 2));
  }
  return s;
}

/** Over ice, the same wisps are blown snow. */
export const RUNNING_WATER: Catalogue = variants(CURRENTS, (n) =>
  plant((season) => loop(8, (angle) => current(n, angle, season === 'winter' ? 'snow' : 'water')), 'none'),
);

/** Planks laid across two stringers. */
export function deck(length: number, season: Season): Img {
  const s = canvas(length + 4, 42, 8);
  for (const x of [10, length - 12]) s.form(box(x, 28, 5, 12), 'wood', 1);
  s.rect(3, 28, length - 2, 5, 'wood', 1);
  for (let x = 2; x < length + 2; x++) {
    const plank = floor(x / 8);
    s.rect(
      x,
      2 + round(hash(plank) * 3),
      1,
      26 + round(hash(plank, 1)),
      'wood',
      (i, j) =>
        planks(8, hash(plank, 2) > 0.75 ? 3 : 4)(i, j) - +(i % 8 === 0) - 2 * +(i % 8 === 4 && (j === 8 || j === 25)),
    );
  }
  if (season === 'winter')
    s.each(
      box(2, 2, length, 28),
      (x, y) =>
        s.rampAt(x, y) &&
        x % 8 > 0 &&
        Math.abs(y - 17) + noise(x / 7, y / 3) * 9 > 10 &&
        s.px(x, y, 'snow', 3 + +(x % 8 < 6)),
    );
  return s.outline(0);
}

export function handrail(length: number): Img {
  const s = canvas(length, 28);
  for (const x of [4, length / 2 - 2, length - 8]) s.form(box(x, 4, 4, 22), 'wood', 3, { band: 1 });
  return s.form(limb(1.8, 3, 7, length / 2, 8, length - 3, 6), 'wood', 4, { band: 1, drop: 2 }).outline(0);
}

export function steppingStone(seed: number, season: Season, lap: number): Img {
  const s = canvas(36, 28, 12);
  const a = 10 + hash(seed) * 3;
  if (season !== 'winter')
    s.fill(oval(18, 16, a + 2.6 + sin(lap) * 0.8, 9), 'water', (x, y) => 4 + +(noise(x / 3, y / 2 - sin(lap)) > 0.45));
  s.form(oval(18, 15, a, 7), 'stone', 2, { edge: 0 });
  return s.form(oval(18, 12, a, 6), season === 'winter' ? 'snow' : 'stone', 4, {
    rim: 1,
    texture: (x, y) => -Number(noise(x / 4, y / 2, seed) > 0.7),
  });
}
