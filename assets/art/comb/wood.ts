import type { Depth } from '#shared/domain/comb.ts';
import { COMB_WIDTH, combHeight, WOOD } from '#shared/domain/combArt.ts';
import type { Img } from '../paint/img.ts';
import { fbm, lit, noise } from '../paint/noise.ts';
import { isSoft } from '../paint/soft.ts';
import { length, trace, type Pixel } from './trace.ts';

/** The figure of sawn pine, as a change of step. `along` runs with the grain, which flows round a knot now and then. */
export function pineGrain(along: number, across: number, seed: number): number {
  const knot = length((((along + seed * 397) % 830) - 400) / 2.2, across - 14 - ((seed * 7) % 18));
  if (knot < 6) return knot < 2.5 || knot > 4.4 ? -2 : -1;
  const flow = noise(along / 300, across / 22, seed) * 4.5 + across / 8 + 14 / (knot + 4);
  const ring = (flow + noise(along / 14, across / 2) * 0.14) % 1;
  return ring < 0.15 ? -1 : ring > 0.8 && noise(along / 50, across / 5, seed) > 0.45 ? 1 : 0;
}

/** Red-brown resin, smeared wherever two pieces of wood touch. It covers more as `amount` rises to 1. */
export function propolisAt(x: number, y: number, amount: number, seed: number): Pixel | null {
  if (amount < 0.15) return null;
  const thickness = (dx: number): number => fbm((x + dx) / 24 + 40, (y + dx) / 20 + 40, seed) + amount - 1;
  const here = thickness(0);
  if (here < -0.07) return null;
  // It soaks into the wood where it is thin, and shines where it is thick.
  if (here < 0.03) return ['wood', here < -0.02 ? 3 : 2];
  return ['propolis', 2.2 + (thickness(1.5) - here) * 24];
}

/** Crumbs and ridges of stray wax, pitted with the beginnings of cells. */
export function burrAt(x: number, y: number, thickness: number): Pixel | null {
  const edge = thickness + (noise(x / 4 + 30, y / 4 + 30, 8) - 0.5) * 0.3;
  if (edge < 0) return null;
  if (edge < 0.1) return ['wax', 1];
  if (isSoft()) return ['wax', 3.3 + Math.min(edge, 0.5) * 3];
  const warpY = y + 900 + noise(x / 15 + 30, y / 15 + 30, 3) * 6;
  const a = ((x + 900 + Math.floor(warpY / 13) * 7.5) % 15) - 7.5;
  const b = (warpY % 13) - 6.5;
  const torn = noise(x / 17 + 30, y / 17 + 30, 6);
  // Lifting the lid tears some of it open, and the honey shows.
  if (edge > 0.22 && length(a, b) < 3.4 + torn * 3) {
    if (torn > 0.55) return length(a + 1.5, b + 1) < 1.5 ? ['wax', 7] : ['honey', 3 + (a + b) / 5];
    return ['wax', length(a - 1.5, b - 2) > 4.6 ? 1 : 2];
  }
  return ['wax', 3.3 + Math.min(edge, 0.5) * 3 + (a + b > 0 ? 0.6 : -0.3)];
}

interface Bar {
  width: number;
  height: number;
  seed: number;
  /** How much propolis lies at a point. */
  gum: (x: number, y: number) => number;
  nails: readonly (readonly [number, number])[];
}

function barAt({ width, height, seed, gum, nails }: Bar, x: number, y: number, zoom: number): Pixel | null {
  const upright = height > width;
  const [along, across] = upright ? [y, x] : [x, y];
  const nick = Math.max(0, noise(along / 9, across > 12 ? 5 : 0, seed + 4) - 0.84) * 14;
  const near = Math.min(along, across - nick);
  const far = Math.min(width - x, height - y) - nick;
  if (near < 0 || far < 0) return null;
  if (Math.min(near, far) < 1 / zoom) return ['wood', near < far ? 1 : 0];
  for (const [nailX, nailY] of nails) {
    const [u, v] = [(x - nailX) / 3.6, (y - nailY) / 3.6];
    if (length(u, v) < 1) return ['stone', 2.6 + lit(u, v) * 2.2];
    if (length(u - 0.25, v - 0.3) < 1.3) return ['wood', 1];
  }
  const stain = fbm(along / 70, across / 14, seed) + (across / Math.min(width, height)) * 0.28 > 0.86 ? -1 : 0;
  const light = far < 5 ? -1 : near < 4 ? 1 : 0;
  const grain = pineGrain(along, across, seed);
  return propolisAt(x, y, gum(x, y), seed) ?? ['wood', 4 + Math.max(-2, light + (grain || stain))];
}

function paintBar(bar: Bar, left: number, top: number, zoom: number, burr = false): Img {
  return trace([left, top - (burr ? 15 : 0), left + bar.width, top + bar.height], zoom, (x, y) => {
    const ridge = burr && y < top + 14 ? (fbm(x / 90, 0, bar.seed + 2) - 0.6) * 5 - Math.abs(y - top) / 13 : -1;
    return (x > 60 && x < COMB_WIDTH - 60 && burrAt(x, y, ridge)) || barAt(bar, x - left, y - top, zoom);
  });
}

/** A frame's four bars, each anchored on the top left corner of the comb. Brood frames are the more gummed and waxed. */
export function frameBars(depth: Depth, zoom: number): Record<string, Img> {
  const height = combHeight(depth);
  const wear = depth === 'deep' ? 1 : 0.7;
  const overhang = WOOD.end + WOOD.lug;
  const span = COMB_WIDTH + overhang * 2;
  const top: Bar = {
    width: span,
    height: WOOD.top,
    seed: 4,
    gum: (x, y) => wear * (0.56 - Math.abs(Math.min(x, span - x) - 70) / 260 + y / 400),
    nails: [WOOD.lug + WOOD.end / 2, span - WOOD.lug - WOOD.end / 2].map((x) => [x, 20]),
  };
  const end = (seed: number): Bar => ({
    width: WOOD.end,
    height: height + WOOD.bottom,
    seed,
    gum: (_, y) => wear * (0.58 - y / 620),
    nails: [0.25, 0.5, 0.75, 1.01].map((share) => [WOOD.end / 2, height * share]),
  });
  const bottom: Bar = { width: COMB_WIDTH, height: WOOD.bottom, seed: 3, gum: () => wear * 0.24, nails: [] };
  return {
    top: paintBar(top, -overhang, -WOOD.top, zoom, depth === 'deep'),
    left: paintBar(end(1), -WOOD.end, 0, zoom),
    right: paintBar(end(2), COMB_WIDTH, 0, zoom),
    bottom: paintBar(bottom, 0, height, zoom),
  };
}
