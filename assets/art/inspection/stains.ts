// What is left on the top bars. Lengths are the board's units.
import { length, trace } from '../comb/trace.ts';
import { type Tracing, web } from '../comb/vermin.ts';
import type { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';

/** A bee that cannot wait voids as she walks, so each splash trails off in a line of drops. */
export const streaking =
  (seed: number): Tracing =>
  (x, y) => {
    const long = 26 + hash(seed, 1) * 60;
    const across = x - y * (hash(seed, 2) - 0.5) * 0.4;
    const splash = 1 - length(x, y * 0.8) / (5 + hash(seed, 3) * 4 + noise(x / 3 + 9, y / 3 + 9, seed) * 3);
    const trail =
      y < 0 || y > long ? -1 : 1 - Math.abs(across) / (noise(y / 6, seed) * 5.5 + 1.2 - (y / long) * 2.4 + 1.3);
    const depth = Math.max(splash, trail - 0.2);
    return depth < 0 ? null : ['honey', depth < 0.3 ? 0 : 1 + (seed % 2) * Number(depth > 0.55)];
  };

export const streak = (seed: number): Img => trace([-30, -20, 30, 100], 1, streaking(seed));

export const cobweb = (seed: number): Img => trace([-70, -70, 70, 70], 1, web(seed, 0.7, 66));

export const puddle = (seed: number): Img =>
  trace([-34, -70, 34, 70], 1, (x, y) => {
    const depthAt = (u: number, v: number): number => fbm(u / 16 + 9, v / 22 + 9, seed) + 0.42 - length(u / 30, v / 64);
    const depth = depthAt(x, y);
    if (depth < 0) return null;
    if (depth > 0.09 && depthAt(x - 3, y - 4) < 0.07 && noise(y / 9 + 20, seed) > 0.35) return ['wax', 7];
    const [i, j] = [Math.floor(x / 9), Math.floor(y / 9)];
    const bubble = length(x - i * 9 - 4.5, y - j * 9 - 4.5) - 1.5 - hash(i, j, 2) * 2;
    if (depth > 0.2 && hash(i, j, seed) < 0.25 && bubble < 0) return bubble > -1.2 ? ['wax', 5] : ['ooze', 4];
    return ['ooze', depth < 0.05 ? 1 : depthAt(x + 3, y + 4) < 0.08 ? 4 : 2.6];
  });
