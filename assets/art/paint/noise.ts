export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** The same number from 0 to 1 for the same three integers. */
export function hash(x: number, y = 0, seed = 0): number {
  let h = Math.imul(x | 0, 374761393) + Math.imul(y | 0, 668265263) + Math.imul(seed | 0, 1442695041);
  h = Math.imul(h ^ (h >>> 13), 1274126177);
  return ((h ^ (h >>> 16)) >>> 0) / 4294967296;
}

/** `r()` is 0 to 1, `r(a)` is 0 to a, and `r(a, b)` is a to b. */
export interface Rng {
  (a?: number, b?: number): number;
  pick<T>(list: readonly T[]): T;
}

export function rng(seed: number): Rng {
  let draws = 0;
  const next = (a = 1, b?: number): number => {
    const value = hash(draws++, seed, 77);
    return b === undefined ? value * a : a + value * (b - a);
  };
  return Object.assign(next, { pick: <T>(list: readonly T[]): T => list[Math.floor(next(list.length))]! });
}

const ease = (t: number): number => t * t * (3 - 2 * t);

export function noise(x: number, y: number, seed = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const u = ease(x - left);
  const v = ease(y - top);
  const row = (at: number): number => hash(left, at, seed) * (1 - u) + hash(left + 1, at, seed) * u;
  return row(top) * (1 - v) + row(top + 1) * v;
}

export const fbm = (x: number, y: number, seed = 0): number =>
  noise(x, y, seed) * 0.62 + noise(x * 2.1, y * 2.1, seed + 1) * 0.26 + noise(x * 4.3, y * 4.3, seed + 2) * 0.12;

/** Brightness, -1 to 1, of a dome at (nx, ny) under the one light, which is at the upper left. */
export const lit = (nx: number, ny: number): number =>
  -0.5 * nx - 0.62 * ny + 0.6 * Math.sqrt(Math.max(0, 1 - nx * nx - ny * ny));

export function segDist(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const t = clamp(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1), 0, 1);
  return Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay));
}
