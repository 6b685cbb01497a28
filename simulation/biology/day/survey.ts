import { CELLS_A_ROW, DAY_PLANE, HATCHES_AT, WORKER, cellsIn } from '../comb/cells.ts';
import type { Frame } from '../comb/frame.ts';
import { INVADED_AT } from './mites.ts';

/** The cells that the last survey found to be due for something. */
export const due = new Uint16Array(cellsIn('deep'));

interface Survey {
  dueCount: number;
  eggs: number;
  open: number;
  /** Roughly how many nursery cells there are, and the sum of their rows. */
  cells: number;
  rows: number;
}

/** A 1 in each of four bytes. Multiplying by it repeats a byte, or adds four of them up into the top one. */
const EACH = 0x01010101;
/** Brood is never 32 days old, so five bits of the day are enough. */
const DAY_BITS = 31 * EACH;
const CARRY = 32;

/** A 1 in each byte whose age is at least `age`. */
const atLeast = (ages: number, age: number): number => ((ages + (CARRY - age) * EACH) >> 5) & EACH;

/**
 * The one pass over a frame's brood, four cells to a word. It counts the young workers, and lists the cells that mites
 * may enter today or that are old enough to emerge. The frame must be a fresh copy, whose bytes are aligned.
 */
export function survey({ cells }: Frame, beeDay: number): Survey {
  const words = new Int32Array(cells.buffer);
  const length = words.length >> 2;
  const today = ((beeDay & 31) + CARRY) * EACH;
  let dueCount = 0;
  let eggs = 0;
  let open = 0;
  let seen = 0;
  let places = 0;
  for (let word = 0; word < length; word++) {
    const states = words[word]!;
    const nursery = (states >> 3) & EACH;
    if (nursery === 0) continue;
    seen++;
    places += word;
    const ages = (today - (words[DAY_PLANE * length + word]! & DAY_BITS)) & DAY_BITS;
    const workers = nursery & states;
    const capped = atLeast(ages, WORKER.cappedAt);
    eggs += Math.imul(workers & ~atLeast(ages, HATCHES_AT), EACH) >> 24;
    open += Math.imul(workers & ~capped, EACH) >> 24;
    const ready = nursery & ((atLeast(ages, INVADED_AT) & ~capped) | atLeast(ages, WORKER.emergesAt));
    if (ready === 0) continue;
    // Each cell is written down, and kept only if it is ready. That is quicker than asking.
    due[dueCount] = word << 2;
    dueCount += ready & 1;
    due[dueCount] = (word << 2) + 1;
    dueCount += (ready >> 8) & 1;
    due[dueCount] = (word << 2) + 2;
    dueCount += (ready >> 16) & 1;
    due[dueCount] = (word << 2) + 3;
    dueCount += ready >> 24;
  }
  return { dueCount, eggs, open, cells: 4 * seen, rows: (16 * places) / CELLS_A_ROW };
}
