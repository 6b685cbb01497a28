import type { Season } from '#shared/domain/calendar.ts';
import type { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng, type Rng } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import type { Survey } from './survey.ts';

const { max, min, round } = Math;

/** Grass stands long wherever this is above zero, and tallest where it is highest. */
export type Growth = (x: number, y: number) => number;

/** A fan of blades, dark at the root and lit at the tip. */
export function tuft(g: Img, x: number, y: number, height: number, ramp: string, step: number, r: Rng): void {
  for (const side of [-2, 2, -1, 1, 0]) {
    const tall = round(height * r(0.7, 1.1) - Math.abs(side));
    const lean = side * r(0.9, 1.6) + 1;
    for (let up = 0; up < tall; up++) {
      const share = up / tall;
      const across = round(x + side * 1.6 + lean * share * share * 1.5);
      g.px(across, y - up, ramp, step + (share > 0.5 && side < 2 ? 1 : share > 0.15 ? 0 : -1));
      if (share < 0.75) g.px(across + 1, y - up, ramp, max(1, step - 1 - +(share < 0.2)));
    }
  }
}

const DRY_STALKS = ['a...a.. .a.ab.a .b.b.b. ..cbbc. .ccccc.', '..a.. ..a.a a.b.b .bbb. ccccc'];

/** Long grass, from back to front, so that only the near edge of a stand shows its dark roots. Snow leaves its tops. */
export function growSward(g: Img, bare: Img, season: Season, growth: Growth): void {
  const r = rng(8);
  for (let row = 0; row < g.h; row += 6) {
    for (let column = (row % 12) * 0.8; column < g.w; column += 10) {
      const [x, y] = [round(column + r(-3, 3)), round(row + r(-2, 2))];
      const depth = growth(x, y);
      const isOnLawn = [-6, 6].every((side) => [-4, 2].every((down) => bare.rampAt(x + side, y + down) === 'lawn'));
      if (!isOnLawn || depth < (hash(x, y) > 0.93 ? -0.08 : 0)) continue;
      if (season === 'winter') {
        if (r() < min(0.3, depth) && noise(x / 30, y / 16, 34) > 0.55)
          g.grid(x, y - 4, r.pick(DRY_STALKS), { a: ['soil', 4], b: ['soil', 3], c: ['lawn', 2] });
        continue;
      }
      const light = min(4, bare.stepAt(x, y) + 1, 3 + +(noise(x / 46, y / 15, 33) + r(0.2) > 0.5));
      g.fill(oval(x + 3, y + 1, 7, 2.4), 'lawn', max(1, min(3, bare.stepAt(x, y)) - 1));
      tuft(g, x, y, min(14, 10 + depth * 30), season === 'fall' && light > 3 ? 'hay' : 'lawn', light, r);
    }
  }
}

/** Where no mower reaches, and no foot treads. */
export const unmown =
  ({ meadow, path, earth, fallow }: Survey): Growth =>
  (x, y) =>
    fbm(x / 84, y / 44, 31) + meadow(x, y) * 0.4 - (path(x, y) + earth(x, y) + fallow(x, y)) * 0.7 - 0.9;
