import { segDist } from '#assets/art/paint/noise.ts';
import { CELL } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { Patch } from './compose.ts';
import type { Point } from './lattice.ts';
import { channelsOf } from './style.ts';

/** A brush stroke through x, y pairs. A cell's walls are 1 from its middle. */
export interface Stroke {
  colour: number;
  alpha: number;
  radius: number;
  points: readonly number[];
}
export type Mark = readonly Stroke[];

export const brush =
  (colour: number, alpha: number, radius: number) =>
  (...points: number[]): Stroke => ({ colour, alpha, radius, points });

/** Points along part of a circle. Angles are in turns, clockwise from the right. */
export const arc = (radius: number, from: number, to: number, x = 0, y = 0): number[] =>
  Array.from({ length: 11 }, (_, i) => (from + ((to - from) * i) / 10) * 2 * Math.PI).flatMap((angle) => [
    x + Math.cos(angle) * radius,
    y + Math.sin(angle) * radius,
  ]);

export const wave = (half: number, y: number, height: number): number[] =>
  Array.from({ length: 11 }, (_, i) => i / 5 - 1).flatMap((x) => [x * half, y + Math.sin(x * Math.PI) * height]);

function distance({ points }: Stroke, u: number, v: number): number {
  let least = Math.hypot(u - points[0]!, v - points[1]!);
  for (let i = 2; i < points.length; i += 2)
    least = Math.min(least, segDist(u, v, points[i - 2]!, points[i - 1]!, points[i]!, points[i + 1]!));
  return least;
}

/** Six numbers for each pixel that a mark touches: x, y, premultiplied red, green and blue, and alpha. */
function rasterize(mark: Mark, zoom: number): Float32Array {
  const unit = (CELL.width / 2) * zoom;
  const reach = (axis: number): number =>
    Math.ceil(
      unit *
        Math.max(
          0,
          ...mark.flatMap(({ points, radius }) => points.map((at, i) => (i % 2 === axis ? Math.abs(at) + radius : 0))),
        ),
    );
  const [across, down] = [reach(0), reach(1)];
  const dabs: number[] = [];
  for (let y = -down; y < down; y++)
    for (let x = -across; x < across; x++) {
      let dab = [0, 0, 0, 0];
      for (const stroke of mark) {
        const inside = (stroke.radius - distance(stroke, (x + 0.5) / unit, (y + 0.5) / unit)) * unit;
        const alpha = clamp(inside + 0.5, 0, 1) * stroke.alpha;
        if (alpha > 0) dab = [...channelsOf(stroke.colour), 1].map((part, i) => part * alpha + dab[i]! * (1 - alpha));
      }
      if (dab[3]! > 0) dabs.push(x, y, ...dab);
    }
  return Float32Array.from(dabs);
}

const stamps = new Map<string, Float32Array>();

/** Paints a mark over RGBA bytes. `mark` is asked for once for each name and zoom. */
export function stamp(pixels: Uint8Array, patch: Patch, zoom: number, at: Point, name: string, mark: () => Mark): void {
  const key = `${zoom} ${name}`;
  const dabs = stamps.get(key) ?? rasterize(mark(), zoom);
  stamps.set(key, dabs);
  const [left, top] = [Math.round(at.x * zoom) - patch.x, Math.round(at.y * zoom) - patch.y];
  for (let i = 0; i < dabs.length; i += 6) {
    const x = left + dabs[i]!;
    const y = top + dabs[i + 1]!;
    if (x < 0 || y < 0 || x >= patch.width || y >= patch.height) continue;
    const to = (y * patch.width + x) * 4;
    const alpha = dabs[i + 5]!;
    const under = pixels[to + 3] === 0 ? 0 : 1 - alpha;
    if (under === 0 && alpha < 0.5) continue;
    for (let part = 0; part < 3; part++)
      pixels[to + part] = (dabs[i + 2 + part]! + pixels[to + part]! * under) / (alpha + under);
    pixels[to + 3] = 255;
  }
}
