// What the weather does to an open box. Each picture is laid over a box of any paint.
import type { Depth } from '#shared/domain/comb.ts';
import { OPEN_BOX } from '#shared/domain/combArt.ts';
import { length, trace, type Pixel } from '../comb/trace.ts';
import { pineGrain } from '../comb/wood.ts';
import type { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';

const { abs, min, max } = Math;
const { width: WIDTH, length: LENGTH, wall: WALL } = OPEN_BOX;
/** The share of the wood that keeps its paint falls with each stage. */
const PEELS_ABOVE = [1, 0.66, 0.57, 0.47];

/** Bare pine goes brown in its first year, and then silver. */
const bareWood = (along: number, across: number, stage: number): Pixel =>
  stage === 1 || noise(along / 120, across / 3, 5) > 0.66
    ? ['soil', 3 + pineGrain(along, across, 2)]
    : ['white', 2 + pineGrain(along, across, 2)];

/** A split along the grain, which opens `gape` wide at the end of the board and closes `reach` from it. */
function split(along: number, across: number, reach: number, gape: number): Pixel | null {
  if (along > reach) return null;
  const off = across - (noise(along / 60, reach) - 0.5) * 14 - (noise(along / 9, reach) - 0.5) * 2;
  const half = 0.6 + (gape / 2) * (1 - along / reach);
  return abs(off) < half ? ['shadow', 0] : abs(off) < half + 2 ? ['soil', off > 0 ? 4 : 1] : null;
}

/** A corner that has gone soft, `from` being the distance to it. */
function rot(x: number, y: number, from: number, size: number): Pixel | null {
  const depth = 1 - from / (size * (0.6 + noise(x / 30, y / 5, 8) * 0.7));
  return depth < 0
    ? null
    : depth > 0.55
      ? ['shadow', 0]
      : ['soil', depth > 0.35 ? 0 : 1 + Number(noise(x / 9, y / 2) > 0.55)];
}

function moss(x: number, y: number, damp: number): Pixel | null {
  const thick = fbm(x / 34, y / 20, 7) + damp + hash(x >> 1, y >> 1) * 0.07 - 0.6;
  return thick < 0 ? null : ['leaf', thick < 0.03 ? 1 : 2 + Number(noise(x / 3, y / 3) > 0.5) + Number(thick > 0.14)];
}

export function wornFront(depth: Depth, stage: number): Img {
  const height = OPEN_BOX.front[depth];
  const bare = (x: number, y: number): boolean =>
    fbm(x / 95, y / 17, height) + noise(x / 9, y / 3) * 0.05 + abs(x / WIDTH - 0.5) * 0.14 + (y / height) * 0.1 - 0.11 >
    PEELS_ABOVE[stage]!;
  return trace([2, 0, WIDTH - 2, height - 3], 1, (x, y) => {
    const inHandhold = y > 40 && ((x - WIDTH / 2) / 156) ** 4 + ((y - 44) / 63) ** 2 < 1;
    if (inHandhold) return null;
    const damage =
      (stage > 1 &&
        (rot(x, y, length((WIDTH - x) * 0.6, height - y), stage * 30) ?? split(x, y - height * 0.6, 370, stage * 4))) ||
      (stage > 2 && (split(WIDTH - x, y - height * 0.24, 330, 9) ?? moss(x, y, 0.2 - (height - y) / 110 - x / 5000)));
    if (damage) return damage;
    // The paint lifts at the edge of each bare patch, and shades the wood under it.
    if (bare(x, y)) return bare(x, y - 2) ? bareWood(x, y, stage) : ['soil', 1];
    return bare(x, y - 2) && noise(x / 14, y / 9) > 0.45 ? ['white', 5] : null;
  });
}

export const wornRim = (stage: number): Img =>
  trace([2, 2, WIDTH - 2, LENGTH], 1, (x, y) => {
    const [fromSide, fromEnd] = [min(x, WIDTH - x), min(y, LENGTH - y)];
    if (max(WALL - 3 - fromSide, 19 - fromEnd) < 0) return null;
    const onSide = fromSide < WALL;
    const [along, across] = onSide ? [y, x] : [x, y];
    const damage =
      (stage > 1 && (rot(y, x, length(WIDTH - x, y * 0.5), stage * 24) ?? split(LENGTH - y, x - 22, 240, stage * 3))) ||
      (stage > 2 && (rot(y, x, length(x, y * 0.6), 46) ?? moss(x, y, -min(fromSide, fromEnd) / 150)));
    if (damage) return damage;
    const weathered = fbm(along / 90, across / 14, 4) + 0.12 - min(fromSide, fromEnd) / 170 > PEELS_ABOVE[stage]!;
    return weathered ? bareWood(along, across, stage) : null;
  });
