import type { Img, Texture } from '../paint/img.ts';
import { clamp, noise } from '../paint/noise.ts';
import { box, oval, shape, type Shape } from '../paint/shapes.ts';

/** Flat-sawn grain running along x, as a step up or down. */
export const grain =
  (seed: number): Texture =>
  (x, y) => {
    const ring = (noise(x / 70, y / 7, seed) * 3.2 + y / 6.5 + noise(x / 6, y, seed) * 0.1 + 99) % 1;
    if (ring < 0.17 && noise(x / 22, y / 3, seed + 1) > 0.3) return -1;
    return ring > 0.86 && noise(x / 18, y / 3, seed + 2) > 0.62 ? 1 : 0;
  };

export const upright =
  (texture: Texture): Texture =>
  (x, y) =>
    texture(y, x);

/** A sawn board, with its grain along its longer side. */
export function board(img: Img, x: number, y: number, w: number, h: number, step = 4, ramp = 'wood'): Img {
  const figure = grain(Math.round(x + y * 7));
  return img.form(box(x, y, w, h), ramp, step, {
    band: Math.min(w, h) > 8 ? 2 : 1,
    edge: 1,
    drop: 3,
    texture: w > h ? figure : upright(figure),
  });
}

export const nail = (img: Img, x: number, y: number): Img =>
  img.grid(x, y, 'ab bc', { a: ['stone', 5], b: ['stone', 3], c: ['stone', 1] });

const BANDS = [
  [-0.93, -1],
  [-0.74, 0],
  [-0.62, 1],
  [-0.46, 2],
  [-0.38, 1],
  [-0.32, 2],
  [-0.08, 1],
  [0.36, 0],
  [0.62, -1],
  [0.86, -2],
  [1, -1],
] as const;

/** The light across an upright cylinder, from -1 at its left to 1 at its right: edge, glint, body, core, bounce. */
export const banded = (across: number): number => BANDS.find(([until]) => clamp(across, -1, 1) <= until)![1];

/** How far below its ends a level hoop of half-depth `depth` hangs, at `across` from -1 to 1. */
export const sag = (across: number, depth: number): number => Math.sqrt(Math.max(0, 1 - across * across)) * depth;

/** The side of an upright drum seen from a little above, with its mouth left open. */
export function drum(cx: number, top: number, bottom: number, radius: number, depth: number): Shape {
  return shape(
    (x, y) => {
      const across = (x + 0.5 - cx) / radius;
      return Math.abs(across) <= 1 && y >= top + sag(across, depth) - 1 && y < bottom + sag(across, depth);
    },
    [cx - radius, top - 1, cx + radius, bottom + depth],
  );
}

export function hoop(cx: number, cy: number, a: number, b: number, thickness: number): Shape {
  const outer = oval(cx, cy, a, b);
  const inner = oval(cx, cy, a - thickness, b - thickness);
  return shape((x, y) => outer(x, y) && !inner(x, y), outer.box);
}

/** Rounds a step, with a thin chequered seam where two steps meet. */
export const seam = (step: number, x: number, y: number, width = 0.12): number =>
  Math.round(step + ((x + y) & 1 ? width : -width));

export const hexagon = (cx: number, cy: number, radius: number): Shape =>
  shape(
    (x, y) => {
      const u = Math.abs(x + 0.5 - cx);
      return u <= radius * 0.87 && Math.abs(y + 0.5 - cy) + u * 0.58 <= radius;
    },
    [cx - radius, cy - radius, cx + radius, cy + radius],
  );
