import { ROWS, type Depth } from '#shared/domain/comb.ts';
import { rowOf } from './cells.ts';
import { copyOf, type Frame } from './frame.ts';
import { FRAME_SPAN, ROW_SPAN, ringsOf, type Rings } from './rings.ts';

export interface Box {
  depth: Depth;
  /** Ten places. */
  frames: (Frame | null)[];
}

export interface Nest {
  /** From the bottom up. */
  boxes: Box[];
  /** The box on which the excluder lies. The queen keeps to that box and those under it. */
  excluderAbove: number | null;
  /** Whether the entrance has a reducer in it, and the walls a winter wrap round them. */
  reduced?: boolean;
  wrapped?: boolean;
}

/** A point on the hive's centre line: a place in a box, and a height in rows above the floor. */
export interface Spot {
  slot: number;
  height: number;
}

/** A frame where it hangs, for as long as the bees are working on it. */
export interface Comb {
  frame: Frame;
  copied: boolean;
  box: number;
  slot: number;
  /** The height of its first row. */
  top: number;
  openToQueen: boolean;
  rings: Rings;
  /** The square of the distance from the heart of the nest to the middle of its rings. */
  aside: number;
}

/** Beyond this many rows from the heart of the nest, a frame is a storeroom. */
const NEST_ROWS = 34;

/** The nest is worked outward from its heart. A storeroom frame is worked from the middle of its own top bar down. */
function bearingsOf({ depth }: Frame, slot: number, top: number, openToQueen: boolean, heart: Spot) {
  const across = (slot - heart.slot) * FRAME_SPAN;
  const rowsAbove = top - ROWS[depth] - heart.height;
  const rowsAway = Math.max(rowsAbove, heart.height - top);
  if (openToQueen && rowsAway < NEST_ROWS) {
    return { rings: ringsOf(depth, top - heart.height, slot), aside: Math.round(across * across) };
  }
  const up = rowsAway * ROW_SPAN;
  return { rings: ringsOf(depth, 0, slot), aside: Math.round(across * across + up * up) };
}

export function combsOf({ boxes, excluderAbove }: Nest, heart: Spot): Comb[] {
  const combs: Comb[] = [];
  let top = 0;
  for (let box = 0; box < boxes.length; box++) {
    const { depth, frames } = boxes[box]!;
    const openToQueen = excluderAbove === null || box <= excluderAbove;
    top += ROWS[depth];
    for (let slot = 0; slot < frames.length; slot++) {
      const frame = frames[slot];
      if (!frame) continue;
      const { rings, aside } = bearingsOf(frame, slot, top, openToQueen, heart);
      combs.push({ frame, copied: false, box, slot, top, openToQueen, rings, aside });
    }
  }
  return combs;
}

export function centreOn(combs: readonly Comb[], heart: Spot): void {
  for (const comb of combs) {
    const { rings, aside } = bearingsOf(comb.frame, comb.slot, comb.top, comb.openToQueen, heart);
    comb.rings = rings;
    comb.aside = aside;
  }
}

export const heightOf = (comb: Comb, cell: number): number => comb.top - rowOf(cell);

/** The comb's frame, copied on the first write. */
export function writable(comb: Comb): Frame {
  if (!comb.copied) {
    comb.frame = copyOf(comb.frame);
    comb.copied = true;
  }
  return comb.frame;
}

/** The nest with its changed frames put back. Whatever did not change keeps its identity. */
export function reassemble(nest: Nest, combs: readonly Comb[]): Nest {
  const boxes = [...nest.boxes];
  let changed = false;
  for (const { copied, box, slot, frame } of combs) {
    if (!copied) continue;
    const before = nest.boxes[box]!;
    if (boxes[box] === before) boxes[box] = { ...before, frames: [...before.frames] };
    boxes[box]!.frames[slot] = frame;
    changed = true;
  }
  return changed ? { ...nest, boxes } : nest;
}

export const mapFrames = (nest: Nest, change: (frame: Frame) => Frame): Nest => ({
  ...nest,
  boxes: nest.boxes.map((box) => ({ ...box, frames: box.frames.map((frame) => frame && change(frame)) })),
});
