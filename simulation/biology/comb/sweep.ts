import { DRONE_SIZED } from './cells.ts';
import type { Frame } from './frame.ts';
import { writable, type Comb } from './nest.ts';
import { BAND } from './rings.ts';

export const ANY_DISTANCE = 1000;

/** The cells that a sweep stops at. */
export interface Sought {
  contents: readonly number[];
  /** A bit for each combination of content and cell size. */
  mask: number;
  /** Bees finish a shell this thick on one frame before they cross to the next, so a day's work lies in patches. */
  shell: number;
  /** Above 1, only one cell in so many is looked at until something is found, and stray cells may be missed. */
  glance: number;
}

export const workerCellsOf = (...contents: number[]): Sought => ({
  contents,
  mask: contents.reduce((mask, content) => mask | (1 << content), 0),
  shell: 2,
  glance: 1,
});

export function cellsOf(...contents: number[]): Sought {
  const small = workerCellsOf(...contents);
  return { ...small, mask: small.mask | (small.mask << DRONE_SIZED) };
}

export const glancingAt = (sought: Sought): Sought => ({ ...sought, shell: 4, glance: 7 });

/** How many of a comb's cells lie within a distance of the heart of the nest. */
export function cellsWithin({ rings: { starts }, aside }: Comb, radius: number): number {
  const band = ((radius * radius - aside) / BAND) | 0;
  return band <= 0 ? 0 : starts[band < starts.length ? band : starts.length - 1]!;
}

/** The least radius, to half a cell, that takes in this many cells of the combs, or all of them. */
export function radiusHolding(combs: readonly Comb[], cells: number): number {
  let low = 0;
  let high = 256;
  while (low < high) {
    const halves = (low + high) >> 1;
    let held = 0;
    for (const comb of combs) held += cellsWithin(comb, halves / 2);
    if (held >= cells) high = halves;
    else low = halves + 1;
  }
  return low / 2;
}

function seek(cells: Uint8Array, order: Uint16Array, mask: number, glance: number, from: number, end: number): number {
  let i = from;
  // A shift takes only the low five bits of the cell's state, which are its content and its size.
  while (i < end && ((mask >> cells[order[i]!]!) & 1) === 0) i += glance;
  if (i === from || glance === 1) return i;
  i -= glance - 1;
  while (i < end && ((mask >> cells[order[i]!]!) & 1) === 0) i++;
  return i;
}

/**
 * Visits the cells sought, in ellipsoid shells from one radius out to another, across frames and boxes, for as long as
 * `work` returns true. The frame that `work` is given may be written to.
 */
export function sweep(
  combs: readonly Comb[],
  { contents, mask, shell, glance }: Sought,
  from: number,
  to: number,
  work: (frame: Frame, cell: number, comb: Comb) => boolean,
): void {
  const fronts = [];
  for (const comb of combs) {
    let unseen = 0;
    for (const content of contents) unseen += comb.frame.counts[content]!;
    if (unseen === 0) continue;
    const next = cellsWithin(comb, from);
    const last = cellsWithin(comb, to);
    if (next < last) fronts.push({ comb, next, last, unseen });
  }
  for (let radius = from + shell, open = fronts.length; open > 0; radius += shell) {
    for (const front of fronts) {
      if (front.next === front.last) continue;
      const { comb } = front;
      const end = Math.min(front.last, cellsWithin(comb, radius));
      const { order } = comb.rings;
      for (let i = front.next; (i = seek(comb.frame.cells, order, mask, glance, i, end)) < end; i++) {
        front.unseen--;
        if (!work(writable(comb), order[i]!, comb)) return;
      }
      front.next = front.unseen === 0 ? front.last : end;
      if (front.next === front.last) open--;
    }
  }
}
