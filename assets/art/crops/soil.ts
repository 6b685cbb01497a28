import { SOIL_SIDES } from '#shared/domain/crop-art.ts';
import { Img } from '../paint/img.ts';
import { noise, rng } from '../paint/noise.ts';

const TILE = 32;
const CORNER = 5;

/** A ripple that repeats every tile, so that furrows and edges meet their neighbours'. */
const ripple = (at: number, phase: number): number =>
  Math.sin((at * Math.PI) / 16 + phase) * 0.6 + Math.sin((at * 3 * Math.PI) / 16 + phase * 2) * 0.5;

/** How far a pixel lies inside the patch, which is rounded and ragged wherever it does not run on. */
function depth(sides: number, x: number, y: number, margin: number): number {
  const from = (side: number, distance: number, at: number): number =>
    sides & side ? TILE : distance - margin - ripple(at, side);
  const across = Math.min(from(SOIL_SIDES.west, x, y), from(SOIL_SIDES.east, TILE - 1 - x, y));
  const down = Math.min(from(SOIL_SIDES.north, y, x), from(SOIL_SIDES.south, TILE - 1 - y, x));
  return across < CORNER && down < CORNER
    ? CORNER - Math.hypot(CORNER - across, CORNER - down)
    : Math.min(across, down);
}

/** Two hoed ridges to a tile, as steps from the soil's own tone. */
function ridges(x: number, y: number, variant: number): number {
  const wander = ripple(x, 1) + Math.sin((x * Math.PI) / TILE) * (noise(x / 5, y >> 4, variant) - 0.5) * 4;
  const row = (y + 20 + wander) % 16;
  const crumb = noise(x / 2.2, y / 1.3, variant + 9);
  if (row > 11) return crumb > 0.2 + Math.abs(row - 14) * 0.2 ? -1 : 0;
  if (row > 0.5 && row < 4) return crumb > 0.48 + Math.abs(row - 1.8) * 0.15 ? 1 : 0;
  return crumb < 0.1 ? -1 : 0;
}

function scatter(img: Img, variant: number, count: number, paint: (x: number, y: number) => unknown): Img {
  const r = rng(variant + count);
  for (let i = 0; i < count; i++) {
    const [x, y] = [Math.floor(r(4, 25)), Math.floor(((i + r()) / count) * 22 + 4)];
    paint(x, y);
  }
  return img;
}

export function tilled(sides: number, variant: number, wet: boolean): Img {
  const img = new Img(TILE, TILE);
  const margin = wet ? 2.6 : 1;
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const inside = depth(sides, x, y, margin);
      if (inside < 0 || (wet && inside < 1 && (x + y) & 1)) continue;
      const isBank = !wet && inside < 1.2;
      const isSunny = depth(sides, x + 1, y + 1, margin) < inside;
      img.px(x, y, wet ? 'mud' : 'loam', isBank ? (isSunny ? 2 : 0) : 1 + ridges(x, y, variant));
    }
  }
  return scatter(img, variant, 5, (x, y) => img.grid(x, y, x & 1 ? '++. .--' : '+. .-', { '+': 1, '-': -1 }));
}
