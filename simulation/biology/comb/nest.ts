import { ROWS, type Depth } from '#shared/domain/comb.ts';
import { rowOf } from './cells.ts';
import { copyOf, type Frame } from './frame.ts';
import { FRAME_SPAN, ringsOf, type Rings } from './rings.ts';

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
  /** The square of its sideways distance from the heart of the nest. */
  aside: number;
}

const asideOf = (slot: number, heart: Spot): number =>
  Math.round((slot - heart.slot) * (slot - heart.slot) * FRAME_SPAN * FRAME_SPAN);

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
      const rings = ringsOf(frame.depth, top - heart.height, slot);
      combs.push({ frame, copied: false, box, slot, top, openToQueen, rings, aside: asideOf(slot, heart) });
    }
  }
  return combs;
}

export function centreOn(combs: readonly Comb[], heart: Spot): void {
  for (const comb of combs) {
    comb.rings = ringsOf(comb.frame.depth, comb.top - heart.height, comb.slot);
    comb.aside = asideOf(comb.slot, heart);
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
