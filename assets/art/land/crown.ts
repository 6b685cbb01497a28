import type { Img } from '../paint/img.ts';
import { clamp, lit, type Rng } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';

const { cos, hypot, max, min, round, sin, sqrt, PI } = Math;

/** An ellipse of foliage. A crown's silhouette comes from how its masses are arranged. */
export type Mass = readonly [x: number, y: number, a: number, b: number];

const LEAVES = [
  '.aaa.. aaaaa. baaaaa .baabb ..bb..',
  '..aa. .aaaa aaaab aabb. bb...',
  'aa... aaaa. baaaa .bbaa ...bb',
  '.aa.aa. aaaaaaa baaaaab .bbaab. ...bb..',
  '.aa. aaaa baab .bb.',
];

interface Lobe {
  x: number;
  y: number;
  size: number;
  depth: number;
  light: number;
}

function lobesOf(masses: readonly Mass[], r: Rng, lobe: number): Lobe[] {
  const halfWidth = max(...masses.map(([x, , a]) => Math.abs(x) + a));
  const top = min(...masses.map(([, y, , b]) => y - b));
  const halfHeight = (max(...masses.map(([, y, , b]) => y + b)) - top) / 2;
  const lobes: Lobe[] = [];
  for (let i = 0; i < 900; i++) {
    const [cx, cy, a, b] = r.pick(masses);
    const turn = r(2 * PI);
    const out = sqrt(r());
    const size = lobe * r(0.8, 1.25);
    const x = cx + cos(turn) * out * max(0, a - size * 0.9);
    const y = cy + sin(turn) * out * max(0, b - size * 0.6);
    if (lobes.some((other) => hypot(other.x - x, (other.y - y) * 1.25) < lobe * 1.1)) continue;
    const light = lit(x / halfWidth, (y - top) / halfHeight - 1) * 0.8 + lit((x - cx) / a, (y - cy) / b) * 0.35;
    lobes.push({ x, y, size, light, depth: (1 - out * out) * b * 0.6 - y * 0.55 });
  }
  return lobes.toSorted((p, q) => p.depth - q.depth);
}

interface Foliage {
  masses: readonly Mass[];
  ramp: string;
  /** The radius of one lobe. */
  lobe: number;
  /** Where the wind is in its cycle. Each lobe gives way by a pixel as the gust passes. */
  gust?: number;
}

/** A crown is lobes, and a lobe is leaf stamps lit by both the lobe and the crown. Masses are placed from the anchor. */
export function crown(s: Img, { masses, ramp, lobe, gust }: Foliage, r: Rng): Img {
  for (const [x, y, a, b] of masses) s.fill(oval(s.anchorX + x, s.anchorY + y + 2, a * 0.7, b * 0.7), ramp, 1);
  for (const { x: across, y: up, size, light } of lobesOf(masses, r, lobe)) {
    const cx = s.anchorX + across + +(gust !== undefined && sin(gust - across / 30 + up / 45) > 0.3);
    const cy = s.anchorY + up;
    s.each(
      oval(cx + 2, cy + size * 0.4, size, size * 0.8),
      (x, y) => s.rampAt(x, y) === ramp && s.px(x, y, ramp, max(1, s.stepAt(x, y) - 1)),
    );
    const leaves: { x: number; y: number; step: number }[] = [];
    for (let y = -size; y < size; y += 3) {
      for (let x = -size; x < size; x += 4) {
        const u = (x + r(-2, 2)) / size;
        const v = (y + r(-1.5, 1.5)) / size / 0.8;
        if (hypot(u, v) >= 1) continue;
        const step = clamp(round(2.3 + lit(u, v) * 1.75 + light + r(-0.15, 0.15)), 1, 5);
        leaves.push({ x: cx + u * size, y: cy + v * size * 0.8, step });
      }
    }
    for (const { x, y, step } of leaves.toSorted((p, q) => p.step - q.step || q.y - p.y)) {
      s.grid(x - 3, y - 2, r.pick(LEAVES), { a: [ramp, step], b: [ramp, max(1, step - +(r() < 0.4))] });
    }
  }
  return s;
}

/** Visits points on the leaves, no nearer to each other than `gap`, for fruit or blossom. */
export function dotOver(s: Img, ramp: string, gap: number, r: Rng, dot: (x: number, y: number) => unknown): void {
  const taken: [number, number][] = [];
  for (let i = 0; i < (s.w * s.h) / 8; i++) {
    const x = round(r(s.w));
    const y = round(r(s.h));
    const isOnLeaves =
      s.rampAt(x, y) === ramp && s.stepAt(x, y) > 1 && s.rampAt(x + 2, y + 3) && s.rampAt(x - 2, y - 1);
    if (isOnLeaves && taken.every(([i2, j]) => hypot(i2 - x, j - y) > gap)) taken.push([x, y]);
  }
  for (const [x, y] of taken.toSorted((p, q) => p[1] - q[1])) dot(x, y);
}
