import { clamp } from '../paint/noise.ts';

export interface Dab {
  x: number;
  y: number;
  radius: number;
}

/** A weight, then a start and any number of cubic curves: x, y, then three points a curve. */
export type Stroke = readonly [weight: number, points: string];

const HAIRLINE = 0.95;
const DABS_A_CURVE = 90;

function trace(points: string): { x: number; y: number }[] {
  const p = points.split(/[\s,]+/).map(Number);
  const along = (i: number, t: number): number =>
    (1 - t) ** 3 * p[i]! + 3 * (1 - t) ** 2 * t * p[i + 2]! + 3 * (1 - t) * t ** 2 * p[i + 4]! + t ** 3 * p[i + 6]!;
  const path = [];
  for (let i = 0; i + 7 < p.length; i += 6) {
    for (let n = 0; n < DABS_A_CURVE; n++)
      path.push({ x: along(i, n / DABS_A_CURVE), y: along(i + 1, n / DABS_A_CURVE) });
  }
  return path;
}

/** A pointed pen: its tines spread under pressure on the way down, and close to a hairline on the way up. */
export function write([weight, points]: Stroke, left: number, baseline: number, slant: number): Dab[] {
  const path = trace(points);
  const pressures = path.map(({ x, y }, i) => {
    const before = path[Math.max(0, i - 1)]!;
    const after = path[Math.min(path.length - 1, i + 1)]!;
    const downward = (after.y - before.y) / (Math.hypot(after.x - before.x, after.y - before.y) || 1);
    return { x, y, pressure: clamp(downward, 0, 1) ** 1.7 };
  });
  return pressures.map(({ x, y }, i) => {
    const near = pressures.slice(Math.max(0, i - 12), i + 13);
    const pressure = near.reduce((sum, dab) => sum + dab.pressure, 0) / near.length;
    return { x: left + x - y * slant, y: baseline + y, radius: HAIRLINE + pressure * weight };
  });
}
