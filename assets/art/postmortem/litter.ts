// The small things in a dead hive, in the comb's units. Each takes a seed.

import { length } from '../comb/trace.ts';
import type { Tracing } from '../comb/vermin.ts';
import { fbm, hash, lit, noise } from '../paint/noise.ts';
import { segDist } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

const { abs, cos, sin } = Math;

const mite =
  (seed: number): Tracing =>
  (x, y) => {
    const [C, S] = [cos(seed * 0.8), sin(seed * 0.8)];
    const [a, b] = [(x * C + y * S) / 5, (y * C - x * S) / 3.7];
    if (length(a, b) < 1) {
      const light = lit(a * C - b * S, a * S + b * C);
      return ['varroa', light > 0.95 ? 4 : length(a, b) > 0.82 ? 0 : 1.4 + light * 1.6];
    }
    return b < 0 && length(a, b) < 1.3 && abs(a) < 0.8 && (a * 3 + 9) % 1 < 0.45 ? ['wood', 2] : null;
  };

/** A pinch of the fine crumbs that fall as honey is uncapped. */
const crumbs =
  (seed: number): Tracing =>
  (x, y) => {
    const heapAt = (u: number, v: number) => noise(u / 2.6 + 40, v / 2.6 + 40, seed) - 0.6 - length(u / 60, v / 110);
    if (heapAt(x, y) > 0) return ['wax', heapAt(x - 0.8, y - 0.8) < 0 ? 7 : 5 + (seed & 1)];
    return heapAt(x - 0.8, y - 1) > 0 ? ['wax', 1] : null;
  };

/** A whole capping, ripped off. */
const flake =
  (seed: number): Tracing =>
  (x, y) => {
    const edge = 4 + noise(x / 3.4 + 20, y / 3.4 + 20, seed) * 9 - length(x * (1 + hash(seed) * 0.5), y);
    if (edge < 0) return null;
    if (edge < 1) return ['wax', x + y > 0 ? 1 : 2];
    return ['wax', 6.2 - (x + y) / 9 - Number(abs(x * cos(seed) + y * sin(seed)) < 0.7)];
  };

const mold =
  (seed: number): Tracing =>
  (x, y) => {
    const thick = fbm(x / 13 + 20, y / 13 + 20, seed) + 0.18 - length(x, y) / 48;
    const fur = noise(x / 0.9 + 90, y / 0.9 + 90, seed) - 0.5;
    if (thick + fur * 0.55 < 0.14) return null;
    return ['mold', thick > 0.24 + fur * 0.3 ? 1.5 + fur * 2 : 3.4 + fur * 2];
  };

/** A cell whose rim has been torn down by robbers. */
const ragged =
  (seed: number): Tracing =>
  (x, y) => {
    const tooth = noise(x / 2.2 + 30, y / 2.2 + 30, seed);
    const out = length(x, y);
    if (out > 7 + noise(x / 6 + 9, y / 6 + 9, seed) * 8) return null;
    if (isSoft()) return Math.abs(y + x * 0.4 + (tooth - 0.5) * 9) < 1.4 ? ['wax', 3] : null;
    if (out < 3.6 + tooth * 6) return ['wall', out < 5 ? 1 : 2];
    return ['wax', out < 4.6 + tooth * 6 ? 2 : tooth > 0.55 ? 6 : 4];
  };

/** A laying worker cannot reach the floor of a cell, and does not count. */
const eggs =
  (seed: number): Tracing =>
  (x, y) => {
    for (let i = 0; i < 3 + (seed % 2); i++) {
      const [u, v] = [cos(i * 1.7 + seed) * 4.4, sin(i * 1.7 + seed) * 4.4];
      const [du, dv] = [cos(i * 2.9 + seed) * 1.7, sin(i * 2.9 + seed) * 1.7];
      const off = segDist(x, y, u - du, v - dv, u + du, v + dv);
      if (off < 0.95) return ['pearl', off < 0.6 ? 4 : 2];
    }
    return null;
  };

export const LITTER = { mite, crumbs, flake, mold, ragged, eggs };
