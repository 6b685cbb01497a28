import type { Texture } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';

const { floor, min } = Math;

export const clapboard: Texture = (x, y) => {
  const row = floor(y / 6);
  if (y % 6 === 0) return 3 - +(noise(x / 9, row, 3) > 0.6);
  if ((x + floor(hash(row) * 90)) % 67 === 0) return 3;
  return y % 6 === 5 && noise(x / 14, row * 3) > 0.4 ? 5 : 4;
};

/** Upright boards. */
export const planks =
  (width: number, base: number): Texture =>
  (x, y) => {
    const board = floor(x / width);
    const grain = noise(x * 0.9, y / 9 + board * 5, 4);
    if (x % width === 0) return base - 1;
    if (x % width === 1 && noise(board * 3, y / 12) > 0.35) return base + 1;
    return base + (grain > 0.84 ? 1 : grain < 0.14 ? -1 : 0);
  };

/** Boards that lie across the picture, as on a floor or a crate. */
export const boards =
  (base: number, width = 5): Texture =>
  (x, y) =>
    base - +(y % width === 0 || (x + floor(y / width) * 17) % 43 === 0 || noise(x / 8, y * 1.3, 2) > 0.86);

/** `u` runs along a course of shingles and `v` down the slope. */
export function shingle(u: number, v: number, base: number): number {
  const row = floor(v / 7);
  const along = u + (row & 1) * 5 + floor(hash(row, 1) * 3);
  const column = floor(along / 10);
  const a = along - column * 10;
  const b = v - row * 7;
  const luck = hash(column, row, 2);
  const age = luck + noise(column / 3, row / 2);
  const tone = base + (age > 1.48 ? 1 : age < 0.42 ? -1 : 0);
  const hasSlipped = luck > 0.93 && a > 0;
  if (hasSlipped) return b < 2 ? base - 2 : tone;
  if (b === 6 || (b === 5 && (a === 0 || a === 9))) return base - 2;
  if (a === 0 || (b === 0 && luck > 0.35)) return base - 1;
  return b === 5 && a < 7 && luck > 0.3 ? min(tone + 1, base + 1) : tone;
}

export const masonry =
  (length: number, height: number, base = 3): Texture =>
  (x, y) => {
    const row = floor(y / height);
    const along = x + row * (length >> 1);
    const luck = hash(floor(along / length), row);
    if (along % length === 0 || y % height === height - 1) return base - 1;
    return base + +(luck > 0.76 || (y % height === 0 && luck > 0.35)) - +(luck < 0.07);
  };

/** Corrugated sheets, lapped every so often. */
export const corrugated =
  (base: number): Texture =>
  (x, y) =>
    base + [1, 0, 0, -1][x % 4]! - +((y + floor(hash(floor(x / 24)) * 3)) % 26 === 0);

/** The vertical bands of something round: edge, glint, body, core shadow, bounce. */
export const cylinder =
  (left: number, width: number, base: number): Texture =>
  (x) => {
    const across = (x + 0.5 - left) / width;
    return base + (across < 0.1 ? 0 : across < 0.3 ? 1 : across < 0.62 ? 0 : across < 0.8 || across > 0.93 ? -1 : -2);
  };
