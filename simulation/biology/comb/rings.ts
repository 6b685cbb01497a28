import { COLUMNS, type Depth } from '#shared/domain/comb.ts';
import { speckle } from '../numbers.ts';
import { cellsIn, columnOf, rowOf, sideOf } from './cells.ts';

/** Distances are in cell widths. A row and a frame count for more, which makes the nest a flattened ellipsoid. */
export const ROW_SPAN = 1.3;
export const FRAME_SPAN = 7;

/** Squared distances are filed in bands this wide. */
export const BAND = 16;
const ROW_STEP = 4;

/** A frame's cells in order of distance from a point on its centre line. */
export interface Rings {
  order: Uint16Array;
  /** The band of each cell. */
  bands: Uint16Array;
  /** How many cells lie in the bands before each band. */
  starts: Uint16Array;
}

function measure(depth: Depth, centreRow: number, lean: number): Rings {
  const size = cellsIn(depth);
  const bands = new Uint16Array(size);
  let last = 0;
  for (let cell = 0; cell < size; cell++) {
    const row = rowOf(cell);
    const offset = (row & 1) * (sideOf(cell) === 0 ? 0.5 : -0.5);
    const y = (row - centreRow) * ROW_SPAN;
    const x = columnOf(cell) + offset - (COLUMNS - 1) / 2 + (lean - 0.5) * (1.5 + 0.06 * y);
    // Bees are no surveyors: the edge of every ring is ragged by about a cell.
    const distance = Math.sqrt(x * x + y * y) + 1.5 * (speckle(cell, lean) - 0.5);
    bands[cell] = Math.floor((distance * distance) / BAND);
    last = Math.max(last, bands[cell]!);
  }
  const starts = new Uint16Array(last + 2);
  for (let cell = 0; cell < size; cell++) starts[bands[cell]! + 1]!++;
  for (let band = 1; band < starts.length; band++) starts[band]! += starts[band - 1]!;
  const order = new Uint16Array(size);
  const next = starts.slice();
  for (let cell = 0; cell < size; cell++) order[next[bands[cell]!]!++] = cell;
  return { order, bands, starts };
}

const measured = new Map<number, Rings>();

/** `centreRow` may lie above or below the frame. Neighbouring slots lean opposite ways, so no two faces match. */
export function ringsOf(depth: Depth, centreRow: number, slot: number): Rings {
  const step = Math.round(centreRow / ROW_STEP);
  const key = (step * 4 + (depth === 'deep' ? 2 : 0) + (slot & 1)) | 0;
  let rings = measured.get(key);
  if (!rings) measured.set(key, (rings = measure(depth, step * ROW_STEP, slot & 1)));
  return rings;
}
