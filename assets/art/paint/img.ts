import { clamp, lit } from './noise.ts';
import { box, oval, type Shape } from './shapes.ts';

export type Texture = (x: number, y: number) => number;

/** What each character of a grid paints: a material and a step, or a number that shifts what is already there. */
export type Key = Readonly<Record<string, readonly [string, number] | number>>;

export interface FormOptions {
  rim?: number;
  band?: number;
  edge?: number;
  drop?: number;
  texture?: Texture;
}

const { floor, round } = Math;
const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/** A picture whose pixels are a material and a step, never RGB: shade is a step down, and a season is another ramp. */
export class Img {
  readonly w: number;
  readonly h: number;
  readonly ramp: (string | null)[];
  readonly step: Int8Array;
  anchorX = 0;
  anchorY = 0;

  constructor(w: number, h: number) {
    this.w = w;
    this.h = h;
    this.ramp = Array.from({ length: w * h }, () => null);
    this.step = new Int8Array(w * h);
  }

  /** Sets the pixel that stands on the sprite's position, such as the point between its feet. */
  anchor(x: number, y: number): this {
    this.anchorX = x;
    this.anchorY = y;
    return this;
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.w && y < this.h;
  }

  rampAt(x: number, y: number): string | null {
    return this.has(x, y) ? (this.ramp[floor(y) * this.w + floor(x)] ?? null) : null;
  }

  stepAt(x: number, y: number): number {
    return this.step[floor(y) * this.w + floor(x)] ?? 0;
  }

  /** A null material erases. */
  px(x: number, y: number, ramp: string | null, step: number): this {
    if (this.has(x, y)) {
      this.ramp[floor(y) * this.w + floor(x)] = ramp;
      this.step[floor(y) * this.w + floor(x)] = round(step);
    }
    return this;
  }

  shift(x: number, y: number, by: number): this {
    if (this.has(x, y)) this.step[floor(y) * this.w + floor(x)]! += by;
    return this;
  }

  each(shape: Shape, visit: (x: number, y: number) => unknown): this {
    const [left, top, right, bottom] = shape.box;
    for (let y = floor(top); y <= bottom; y++) for (let x = floor(left); x <= right; x++) if (shape(x, y)) visit(x, y);
    return this;
  }

  fill(shape: Shape, ramp: string | null, step: number | Texture): this {
    return this.each(shape, (x, y) => this.px(x, y, ramp, typeof step === 'function' ? step(x, y) : step));
  }

  rect(x: number, y: number, w: number, h: number, ramp: string | null, step: number | Texture): this {
    return this.fill(box(x, y, w, h), ramp, step);
  }

  shade(shape: Shape, by = -1, only?: string): this {
    return this.each(shape, (x, y) => (!only || this.rampAt(x, y) === only) && this.shift(x, y, by));
  }

  line(ramp: string, step: number, ...p: number[]): this {
    for (let i = 0; i < p.length - 2; i += 2) {
      const dx = p[i + 2]! - p[i]!;
      const dy = p[i + 3]! - p[i + 1]!;
      const n = round(Math.max(Math.abs(dx), Math.abs(dy))) || 1;
      for (let t = 0; t <= n; t++) this.px(round(p[i]! + (dx * t) / n), round(p[i + 1]! + (dy * t) / n), ramp, step);
    }
    return this;
  }

  /** A solid: a lit rim, a shade band, and optionally a line round it and a shadow on what lies below. */
  form(
    shape: Shape,
    ramp: string,
    base: number,
    { rim = 1, band = 2, edge, drop = 0, texture }: FormOptions = {},
  ): this {
    const lean = drop >> 1;
    if (drop) this.each(shape, (x, y) => !shape(x + lean, y + drop) && this.shift(x + lean, y + drop, -1));
    if (edge !== undefined) {
      this.each(shape, (x, y) => {
        for (const [i, j] of SIDES) if (!shape(x + i, y + j)) this.px(x + i, y + j, ramp, edge);
      });
    }
    return this.fill(shape, ramp, (x, y) => {
      const light = band && !shape(x + band, y + Math.ceil(band * 0.6)) ? -1 : rim && !shape(x - rim, y - rim) ? 1 : 0;
      return base + (texture?.(x, y) ?? 0) + light;
    });
  }

  ball(cx: number, cy: number, a: number, b: number, ramp: string, low: number, high: number): this {
    return this.fill(
      oval(cx, cy, a, b),
      ramp,
      (x, y) => low + (high - low) * clamp(lit((x + 0.5 - cx) / a, (y + 0.5 - cy) / b) * 0.72 + 0.3, 0, 1),
    );
  }

  /** Paints rows of characters, which are separated by white space. */
  grid(left: number, top: number, text: string, paints: Key, flip = false): this {
    const rows = text.trim().split(/\s+/);
    rows.forEach((row, y) => {
      for (let i = 0; i < row.length; i++) {
        const paint = paints[row[i]!];
        const x = left + (flip ? rows[0]!.length - 1 - i : i);
        if (typeof paint === 'number') this.shift(x, top + y, paint);
        else if (paint) this.px(x, top + y, paint[0], paint[1]);
      }
    });
    return this;
  }

  /** Outlines in the darkest steps of the neighbouring material, lighter on the sunny side. */
  outline(sunny = 1, shaded = 0): this {
    const edge: [number, number, string, number][] = [];
    this.each(box(0, 0, this.w, this.h), (x, y) => {
      if (this.rampAt(x, y)) return;
      const side = SIDES.find(([i, j]) => this.rampAt(x + i, y + j));
      if (side) edge.push([x, y, this.rampAt(x + side[0], y + side[1])!, side[0] + side[1] < 0 ? shaded : sunny]);
    });
    for (const pixel of edge) this.px(...pixel);
    return this;
  }

  stamp(source: Img, left: number, top: number, shift = 0, zoom = 1): this {
    for (let y = 0; y < source.h * zoom; y++) {
      for (let x = 0; x < source.w * zoom; x++) {
        const ramp = source.rampAt(x / zoom, y / zoom);
        if (ramp) this.px(left + x, top + y, ramp, source.stepAt(x / zoom, y / zoom) + shift);
      }
    }
    return this;
  }
}

/** `key({ white: 'abc' })` makes a white's step 0, b its step 1, and so on. A dot skips a step. */
export const key = (letters: Record<string, string>): Key =>
  Object.fromEntries(
    Object.entries(letters).flatMap(([ramp, steps]) =>
      steps.split('').flatMap((letter, step) => (letter === '.' ? [] : [[letter, [ramp, step] as const]])),
    ),
  );
