import { hash, noise } from '#assets/art/paint/noise.ts';
import type { Glow } from '#shared/contracts/warmth.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { SECTION } from '#shared/domain/warmth.ts';

const { autumn, honey, wax } = PALETTE;
const EMBER = [autumn[0], autumn[1], autumn[2], autumn[3], autumn[4], honey[4], honey[5], wax[6]].map((hex) => [
  ...[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)),
  255,
]);
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** A bee against the light, head up. A digit is how many steps darker she is there. */
const BEE = [
  '3...3',
  '.555.',
  '.555.',
  '44344',
  '24442',
  '.555.',
  '22122',
  '55555',
  '22122',
  '.555.',
  '..5..',
  '.....',
];
const SHARP_ROWS = 14;

/** The inside of the stack, in dots. `joints` are the tops of its boxes, from the lid down. */
export interface Inside {
  height: number;
  dotsARow: number;
  joints: number[];
}

export const middleOf = ({ across, height }: Glow, inside: Inside): [number, number] => [
  (across + 0.5) * SECTION.pitch,
  inside.height - height * inside.dotsARow,
];

/** How much the woodwork, the comb or a bee at a dot adds to the light there, in steps. */
function grainAt(
  x: number,
  y: number,
  { joints }: Inside,
  isCrowded: (x: number, y: number) => boolean,
  seconds: number,
): number {
  const across = x % SECTION.pitch;
  const down = y - (joints.findLast((top) => top <= y) ?? 0);
  if (down > 0 && down < 6 && across > 1 && across < 12) return down === 1 ? -1 : -2;
  if (across > 2 && across < 11) return across === 7 || (down + (across > 7 ? 2 : 0)) % 4 === 2 ? -1.4 : -0.6;
  // Bees hang in the seams, and shuffle now and then. Each is there whole or not at all.
  const seam = Math.floor((x + 3) / SECTION.pitch);
  const along = y + BEE.length + Math.floor(hash(seam) * BEE.length + Math.sin(seconds * 0.5 + seam * 2) * 1.6);
  const [place, row] = [Math.floor(along / BEE.length), along % BEE.length];
  const dot = BEE[row]![((x + 3) % SECTION.pitch) - Number(hash(seam, place) > 0.5)] ?? '.';
  return dot !== '.' && isCrowded(seam * SECTION.pitch, y - row + BEE.length / 2) ? 0.4 - Number(dot) : 0.4;
}

/** Doubt spreads the glow and takes away its core, and age dims it. Bees show only where it is sure. */
export function paintEmber(pen: CanvasRenderingContext2D, glow: Glow, inside: Inside, seconds: number): void {
  const image = pen.createImageData(SECTION.inside, inside.height);
  const [cx, cy] = middleOf(glow, inside);
  const radius = 12 + (glow.seams * SECTION.pitch) / 2.4;
  const wide = Math.hypot(radius, 1.6 * glow.acrossDoubt * SECTION.pitch);
  const tall = Math.hypot((radius * inside.dotsARow) / SECTION.dotsARow, 1.6 * glow.heightDoubt * inside.dotsARow);
  const focus = radius / Math.sqrt((wide * tall * SECTION.dotsARow) / inside.dotsARow);
  const peak = (2.2 + 7.4 * focus * focus) * (0.45 + 0.55 * glow.freshness) * (1 + 0.045 * Math.sin(seconds * 1.5));
  const sharp = glow.heightDoubt < SHARP_ROWS && glow.acrossDoubt < 1;
  const isCrowded = (x: number, y: number): boolean => sharp && Math.hypot((x - cx) / wide, (y - cy) / tall) < 0.92;
  for (let y = 0; y < inside.height; y++) {
    for (let x = 0; x < SECTION.inside; x++) {
      // Warmth rises, so the glow reaches further above the cluster than below it.
      const out = ((x - cx) / wide) ** 2 + ((y - cy) / (tall * (y < cy ? 1.12 : 0.95))) ** 2;
      if (out > 5) continue;
      const heat = peak * Math.exp(-0.8 * out) * (0.88 + 0.24 * noise(x / 16, y / 16 + seconds * 0.35));
      const grain = grainAt(x, y, inside, isCrowded, seconds) * Math.min(1, heat / 3);
      const step = Math.floor(heat + grain - 0.7 + (DITHER[(y & 3) * 4 + (x & 3)]! / 16 - 0.5) * 0.6);
      if (step >= 0) image.data.set(EMBER[Math.min(EMBER.length - 1, step)]!, (y * SECTION.inside + x) * 4);
    }
  }
  pen.putImageData(image, 0, 0);
}

/** Moves a glow part of the way toward another, so that scrubbing glides. */
export function eased(from: Glow, to: Glow, share: number): Glow {
  const part = (name: keyof Glow): number => from[name] + (to[name] - from[name]) * share;
  return {
    height: part('height'),
    across: part('across'),
    heightDoubt: part('heightDoubt'),
    acrossDoubt: part('acrossDoubt'),
    seams: part('seams'),
    freshness: part('freshness'),
  };
}
