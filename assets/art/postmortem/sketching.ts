// What the pictures of clues and of causes are put together from.
import { pineGrain } from '../comb/wood.ts';
import { trace } from '../comb/trace.ts';
import type { Tracing } from '../comb/vermin.ts';
import { type Cell, comb, EMPTY, type Pattern } from '../log/comb.ts';
import { put, times } from '../log/marks.ts';
import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';
import { CELL } from '#shared/domain/combArt.ts';
import { DEAD_BEES, type DeadBee } from './deadBee.ts';

export function lay(s: Img, tracing: Tracing, x: number, y: number, zoom: number): void {
  const sprite = trace([-56, -56, 56, 100], zoom, (u, v) => {
    const pixel = tracing(u, v);
    return pixel?.[0] === 'shade' ? null : pixel;
  });
  put(s, sprite, x, y);
}

/** With her shadow. `turn` is in radians. */
export function layBee(s: Img, kind: DeadBee, x: number, y: number, turn: number, zoom: number): void {
  const body = trace([-54, -54, 54, 54], zoom, DEAD_BEES[kind](turn, zoom * 1.5));
  const [left, top] = [Math.round(x - body.anchorX + zoom * 2), Math.round(y - body.anchorY + zoom * 2.5)];
  s.each(box(0, 0, body.w, body.h), (i, j) => body.rampAt(i, j) && s.shift(left + i, top + j, -1));
  put(s, body, x, y);
}

export const floor = (s: Img, ramp = 'soil'): Img =>
  s.rect(0, 0, s.w, s.h, ramp, (x, y) => (y === s.h - 15 ? 2 : 4 + Math.min(0, pineGrain(x * 2, y * 2 + 40, 3))));

export const combed = (s: Img, zoom: number, pattern: Pattern): void => comb(s, box(0, 0, s.w, s.h), zoom, pattern);

/** One kind of cell in the middle, and at `share` of the places round it. */
export const among =
  (cell: (luck: number) => Cell, share: number, rest: (luck: number) => Cell = () => EMPTY): Pattern =>
  (u, v, luck) =>
    (u === 0 && v === 0) || luck < share ? cell(luck) : rest(luck);

/** Lays something over the middle cell, and over `share` of the others. */
export function inCells(s: Img, zoom: number, share: number, thing: (seed: number) => Tracing): void {
  const [w, h] = [Math.round(CELL.width * zoom), Math.round(CELL.height * zoom)];
  for (let row = -2; row <= 2; row++) {
    for (let column = -3; column <= 3; column++) {
      if ((row || column) && hash(column, row, 5) > share) continue;
      lay(s, thing(column + row * 7 + 20), s.w / 2 + column * w + (row & 1 ? w >> 1 : 0), s.h / 2 + row * h, zoom);
    }
  }
}

export const strew = (s: Img, count: number, each: (x: number, y: number, i: number) => void): void =>
  times(count, (i) => each(((i + hash(i, 1, count)) * 0.618 * s.w) % s.w, ((i + 0.5) / count) * s.h, i));

/** Bees packed like shingles, the outermost first, with their heads to the middle. */
export function huddle(s: Img, x: number, y: number, count: number, zoom: number): void {
  for (let i = count; i > 0; i--) {
    const [out, turn] = [Math.sqrt(i) * 13 * zoom, i * 2.4];
    layBee(
      s,
      i % 3 ? 'clinging' : 'dusky',
      x + Math.cos(turn) * out,
      y + Math.sin(turn) * out,
      turn + 3 + hash(i),
      zoom,
    );
  }
}
