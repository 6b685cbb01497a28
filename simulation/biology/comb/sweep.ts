import { DRONE_SIZED, cellsIn } from './cells.ts';
import type { Frame } from './frame.ts';
import { writable, type Comb } from './nest.ts';
import { BAND } from './rings.ts';

export const ANY_DISTANCE = 1000;
const BANDS_A_UNIT = 1 / BAND;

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
  const band = ((radius * radius - aside) * BANDS_A_UNIT) | 0;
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

const found = new Uint16Array(cellsIn('deep') + 1);

/** Lists every cell sought in a stretch of the order. Each is written down and kept only if it is, which beats a branch. */
function gather(cells: Uint8Array, order: Uint16Array, mask: number, from: number, end: number): number {
  let count = 0;
  for (let i = from; i < end; i++) {
    const cell = order[i]!;
    found[count] = cell;
    // A shift takes only the low five bits of the cell's state, which are its content and its size.
    count += (mask >> cells[cell]!) & 1;
  }
  return count;
}

/** The same, but after a cell that is not sought it strides on, and steps back only on finding one, or the end. */
function glean(cells: Uint8Array, order: Uint16Array, mask: number, from: number, end: number, stride: number): number {
  let count = 0;
  for (let i = from; i < end;) {
    if ((mask >> cells[order[i]!]!) & 1) {
      found[count++] = order[i++]!;
      continue;
    }
    do i += stride;
    while (i < end && ((mask >> cells[order[i]!]!) & 1) === 0);
    i -= stride - 1;
    while (i < end && ((mask >> cells[order[i]!]!) & 1) === 0) i++;
  }
  return count;
}

/** Is lent a list that begins with `count` cells of a frame, and may write to those cells. It returns true to go on. */
export type PatchWork = (frame: Frame, cells: Uint16Array, count: number, comb: Comb) => boolean;

/**
 * Gives `work` the cells sought, a patch at a time, in ellipsoid shells from one radius out to another, across frames
 * and boxes.
 */
export function sweepPatches(
  combs: readonly Comb[],
  { contents, mask, shell, glance }: Sought,
  from: number,
  to: number,
  work: PatchWork,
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
      if (comb.aside >= radius * radius) continue;
      const end = Math.min(front.last, cellsWithin(comb, radius));
      const { order } = comb.rings;
      const { cells } = comb.frame;
      const count =
        glance === 1 ? gather(cells, order, mask, front.next, end) : glean(cells, order, mask, front.next, end, glance);
      if (count > 0 && !work(writable(comb), found, count, comb)) return;
      front.unseen -= count;
      front.next = front.unseen === 0 ? front.last : end;
      if (front.next === front.last) open--;
    }
  }
}

/** The same a cell at a time, for rare work. The daily chores have loops of their own, since a call for every cell is slow. */
export const sweep = (
  combs: readonly Comb[],
  sought: Sought,
  from: number,
  to: number,
  work: (frame: Frame, cell: number, comb: Comb) => boolean,
): void =>
  sweepPatches(combs, sought, from, to, (frame, cells, count, comb) =>
    cells.subarray(0, count).every((cell) => work(frame, cell, comb)),
  );
