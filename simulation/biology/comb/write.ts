// But for the drying of nectar, every change to a cell goes through these, which keep the tallies true.
// They write to the frame they are given, so it must be a fresh copy.
import * as layout from './cells.ts';
import { stageAt, type Frame } from './frame.ts';

// V8 folds a module's own constants into its machine code, but fetches and checks an import at every use.
const { BEE_BREAD, CONTENT, DARKEST, DARKNESS_SHIFT, DAY_PLANE, EMPTY, LOAD_PLANE, MARK_PLANE, NECTAR, WORKER_BROOD } =
  layout;

const planeSize = (frame: Frame): number => frame.cells.length >> 2;

export const contentOf = (frame: Frame, cell: number): number => frame.cells[cell]! & CONTENT;
export const markOf = (frame: Frame, cell: number): number => frame.cells[MARK_PLANE * planeSize(frame) + cell]!;
export const loadOf = (frame: Frame, cell: number): number => frame.cells[LOAD_PLANE * planeSize(frame) + cell]!;
export const ageOf = (frame: Frame, cell: number, beeDay: number): number =>
  (beeDay - frame.cells[DAY_PLANE * planeSize(frame) + cell]!) & 255;

export function setContent({ cells, counts }: Frame, cell: number, content: number): void {
  const state = cells[cell]!;
  counts[state & CONTENT]!--;
  counts[content]!++;
  cells[cell] = (state & ~CONTENT) | content;
}

function fill(frame: Frame, cell: number, content: number, beeDay: number, mark: number, load: number): void {
  const { cells } = frame;
  const size = cells.length >> 2;
  setContent(frame, cell, content);
  cells[DAY_PLANE * size + cell] = beeDay;
  cells[MARK_PLANE * size + cell] = mark;
  cells[LOAD_PLANE * size + cell] = load;
}

export function putNectar(frame: Frame, cell: number, beeDay: number, source: number, waterMg: number): void {
  fill(frame, cell, NECTAR, beeDay, source, waterMg);
  frame.waterMg += waterMg;
}

export function takeHoney(frame: Frame, cell: number): void {
  frame.waterMg -= loadOf(frame, cell);
  setContent(frame, cell, EMPTY);
}

export function putBeeBread(frame: Frame, cell: number, beeDay: number, source: number): void {
  fill(frame, cell, BEE_BREAD, beeDay, source, 0);
}

/** `content` is worker brood, drone brood, or a fallow cell that the queen has passed over. */
export function putBrood(frame: Frame, cell: number, content: number, beeDay: number, age: number): void {
  fill(frame, cell, content, beeDay - age, 0, 0);
  frame.tendedOn = beeDay;
  if (content !== WORKER_BROOD) return;
  if (age === 0) frame.eggs++;
  else frame[stageAt(age)]++;
}

export function takeBrood(frame: Frame, cell: number, leaving: number): void {
  if (contentOf(frame, cell) === WORKER_BROOD) frame[stageAt(ageOf(frame, cell, frame.tendedOn))]--;
  setMites(frame, cell, 0);
  setContent(frame, cell, leaving);
}

export function setMites(frame: Frame, cell: number, mites: number): void {
  frame.mites += mites - loadOf(frame, cell);
  frame.cells[LOAD_PLANE * planeSize(frame) + cell] = mites;
}

export function setAffliction(frame: Frame, cell: number, affliction: number): void {
  frame.cells[MARK_PLANE * planeSize(frame) + cell] = affliction;
}

/** Each bee leaves her cocoon behind in the cell. */
export function darken({ cells }: Frame, cell: number): void {
  if (cells[cell]! >> DARKNESS_SHIFT < DARKEST) cells[cell]! += 1 << DARKNESS_SHIFT;
}
