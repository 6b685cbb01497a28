import { clamp, lit, noise } from '../paint/noise.ts';
import { segDist } from '../paint/shapes.ts';
import type { CellPainter, Spot } from './spot.ts';
import { length, type Pixel } from './trace.ts';

const { abs, atan2, cos, sin, floor, max, PI } = Math;
const RIM = 0.84;

const inWallShade = ({ u, v }: Spot): boolean => length(u - 0.16, v - 0.2) > 0.8;

export function emptyCell(spot: Spot): Pixel {
  const { u, v, out, sun, grain, fine } = spot;
  if (out > RIM) {
    const lip = out < 0.95 ? (sun < -0.3 ? 0.9 : sun > 0.5 && fine && out < 0.88 ? -0.8 : 0) : 0;
    return ['wall', 8.2 + lip + grain * (fine ? 0.9 : 0.35)];
  }
  if (inWallShade(spot)) return ['wall', 3.8];
  if (length(u + 0.1, v + 0.12) > 0.66) return ['wall', 6 + (fine ? grain * 0.5 : 0)];
  // Three rhombs make the floor, where the cell backs on three of the far side's.
  const rhomb = floor((atan2(v, u) + PI * 2.5) / ((PI * 2) / 3)) % 3;
  return ['wall', 5 + (rhomb - 1) * (fine ? 0.55 : 0.3)];
}

/** An open cell, with whatever `content` paints inside its rim. */
export const holding =
  (content: CellPainter): CellPainter =>
  (spot) =>
    (spot.out <= RIM && content(spot)) || emptyCell(spot);

/** A sheet of wax, embossed with the floors of cells that the bees have yet to build. */
export const foundation: CellPainter = ({ u, v, out, sun, grain }) => {
  if (out > 0.9) return ['fill', 5 + (sun < 0 ? 0.45 : 0)];
  if (out > 0.76 && sun > 0.35) return ['fill', 3.4];
  const rhomb = floor((atan2(v, u) + PI * 2.5) / ((PI * 2) / 3)) % 3;
  return ['fill', [4.65, 4, 4.3][rhomb]! + grain * 0.12];
};

/** The young bee chews her way out, and leaves a ragged collar of cap and a crumb or two. */
export const vacated = holding(({ u, v, out, sun, grain, variant }) => {
  const collar = 0.5 + noise(u * 3 + 7, v * 3 + 7, variant) * 0.36;
  if (out > collar) return ['cap', 2.9 + (out < collar + 0.1 ? -sun * 1.6 : sun * 0.6) + grain];
  return grain > 0.4 ? ['cap', 2] : ['wall', 4.2];
});

/** An egg stands on end when laid, leans on its second day and lies flat on its third. */
export const egg = (days: number): CellPainter =>
  holding(({ u, v, luck, fine, pixel }) => {
    const half = [0.07, 0.13, 0.19][days]! + (fine ? 0 : 0.03);
    const turn = days === 0 ? -1.3 - luck * 0.6 : luck * PI * 2;
    const [a, b] = [cos(turn) * half, sin(turn) * half];
    const bow = fine ? ((u * a + v * b) / half) ** 2 * 0.7 : 0;
    const across = (x: number, y: number): number => segDist(x + sin(turn) * bow, y - cos(turn) * bow, -a, -b, a, b);
    const radius = max(0.066, pixel * 0.9);
    if (across(u, v) < radius) return ['pearl', fine && across(u + 0.03, v + 0.035) > radius ? 2 : 4];
    return fine && across(u - 0.05, v - 0.07) < radius ? ['wall', 3.6] : null;
  });

/** A worker cannot reach the floor of a cell, so her eggs stick anyhow to its walls, among those of her sisters. */
export const severalEggs = (count: number): CellPainter =>
  holding(({ u, v, luck, fine, pixel }) => {
    const radius = max(0.066, pixel * 0.9);
    const from = (x: number, y: number): number =>
      Math.min(
        ...Array.from({ length: count }, (_, i) => {
          const round = (luck + i / count) * PI * 2 + sin(i * 5 + luck * 20) * 0.3;
          const out = 0.4 + sin(i * 2.3 + luck * 31) * 0.11;
          const turn = round + 1.2 + sin(i * 3.7 + luck * 13) * 0.9;
          const [a, b] = [cos(turn) * 0.13, sin(turn) * 0.13];
          return segDist(x - cos(round) * out, y - sin(round) * out, -a, -b, a, b);
        }),
      );
    if (from(u, v) < radius) return ['pearl', fine && from(u + 0.03, v + 0.035) > radius ? 2 : 4];
    return fine && from(u - 0.05, v - 0.07) < radius ? ['wall', 3.6] : null;
  });

/** A segmented grub bent into a C. Young ones float in royal jelly, and the oldest fill the cell. */
export const larva = (days: number): CellPainter =>
  holding(({ u, v, sun, luck, fine, pixel }) => {
    const size = [0.3, 0.4, 0.52, 0.66, 0.8, 0.93, 1.04][days]!;
    const round = (atan2(v, u) / (2 * PI) + luck + 1) % 1;
    const gap = 0.07 + (1.04 - size) * 0.27;
    const along = clamp(round, gap + 0.03, 1 - gap);
    const angle = (along - luck) * 2 * PI;
    const girth = max((0.31 * size + 0.02) * (0.68 + 0.32 * sin(along * PI)), pixel * 0.7);
    const a = (u - cos(angle) * 0.45 * size) / girth;
    const b = (v - sin(angle) * 0.45 * size) / girth;
    if (length(a, b) < 1) {
      const crease = fine && days > 1 && round === along && (round * 15) % 1 < 0.16;
      return ['pearl', clamp(2.8 + lit(a, b) * 1.5, fine ? 1 : 2, 4) - Number(crease)];
    }
    const pool = 0.4 + days * 0.07 - length(u, v);
    if (days > 3 || pool < 0) return null;
    if (!fine) return ['jelly', 0];
    return ['jelly', pool < 0.07 ? (sun < -0.3 ? 3 : sun > 0.38 ? 2 : 0) : length(a - 0.4, b - 0.5) < 1 ? 0 : 1];
  });

/** A varroa mite is wider than it is long, red-brown and glossy, with its legs bunched at the front. */
export const withMite =
  (host: CellPainter): CellPainter =>
  (spot) => {
    const a = (spot.u + 0.3) * 9;
    const b = (spot.v + 0.16) * 9;
    const out = length(a / 2.7, b / 3.7);
    const light = lit(a / 2.7, b / 3.7);
    if (out < 1) return light > 0.95 ? ['skinFair', 4] : ['barn', out > 0.85 ? 1 : 2.3 + light * 1.3];
    const onLeg = [-2.4, -0.8, 0.8, 2.4].some((o) => segDist(a, b, 1.5, o * 0.8, 3.9 - abs(o) * 0.25, o * 1.35) < 0.3);
    return onLeg ? ['barn', 2] : host(spot);
  };

function liquid(spot: Spot, radius: number, glint: number): Pixel | null {
  const { u, v, sun, luck, fine } = spot;
  const [x, y] = [u / radius, v / radius];
  if (length(x, y) > 0.9) return null;
  if (length((x + 0.3) * 1.1 + (y + 0.34) * 0.5, (y + 0.34) * 1.5) < glint + luck * 0.05) return ['wax', 7];
  if (fine && length(x - 0.02, y + 0.5) < 0.05) return ['wax', 6];
  if (inWallShade(spot)) return ['fill', 1.2];
  // Light that has passed through the drop gathers on its far side.
  if (length(x, y) < 0.76 && length(x + 0.16, y + 0.2) > 0.76) return ['fill', sun / radius < -0.62 ? 4.9 : 4];
  return ['fill', 1.9 + length(x + 0.3, y + 0.36) * (1.25 - luck * 0.4)];
}

/** Fresh nectar is a thin wet film deep in the cell; it rises towards the rim as it cures. */
export const nectar = holding((spot) => liquid(spot, 0.74, 0.2));
export const curing = holding((spot) => liquid(spot, 1, 0.2));

/** Loads of pollen are butted in one on another, so the surface is matt, crumbly and dented. */
export const beeBread = holding(({ u, v, grain, luck, variant, fine }) => {
  const edge = 0.66 + luck * 0.16 + grain * 0.1 - length(u - 0.07, v - 0.09);
  if (edge < 0) return null;
  const dent = noise(u * 2.4 + 5, v * 2.4 + 5, variant) - noise(u * 2.4 + 5.3, v * 2.4 + 5.4, variant);
  const crumb = fine ? (noise(u * 20 + 40, v * 20 + 40, variant) - 0.5) * 0.9 : 0;
  return ['fill', (length(u - 0.16, v - 0.2) > 0.68 ? 1 : 2.1) + grain * 0.9 + dent * 0.9 + crumb];
});
