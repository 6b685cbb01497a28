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

/** Added to four ages, this sets the carry bit of each that is at least `age`. */
const carryAt = (age: number): number => (CARRY - age) * EACH;
const HATCHED = carryAt(HATCHES_AT);
const INVADED = carryAt(INVADED_AT);
const CAPPED = carryAt(WORKER.cappedAt);
const GROWN = carryAt(WORKER.emergesAt);

/**
 * The one pass over a frame's brood, four cells to a word. It counts the young workers, and lists the cells that mites
 * may enter today or that are old enough to emerge. The frame must be a fresh copy, whose bytes are aligned.
 */
export function survey({ cells }: Frame, beeDay: number): Survey {
  const length = cells.length >> 4;
  const words = new Int32Array(cells.buffer, 0, length);
  const days = new Int32Array(cells.buffer, DAY_PLANE * 4 * length, length);
  const today = Math.imul((beeDay & 31) + CARRY, EACH);
  const list = due;
  let dueCount = 0;
  let eggs = 0;
  let open = 0;
  let seen = 0;
  let places = 0;
  for (let word = 0; word < words.length; word++) {
    const states = words[word]!;
    const nursery = (states >> 3) & EACH;
    if (nursery === 0) continue;
    seen = (seen + 1) | 0;
    places = (places + word) | 0;
    const ages = (today - (days[word]! & DAY_BITS)) & DAY_BITS;
    const workers = nursery & states;
    const uncapped = ~(ages + CAPPED);
    eggs += Math.imul(workers & (~(ages + HATCHED) >> 5), EACH) >> 24;
    open += Math.imul(workers & (uncapped >> 5), EACH) >> 24;
    const ready = nursery & ((((ages + INVADED) & uncapped) | (ages + GROWN)) >> 5);
    if (ready === 0) continue;
    // Each cell is written down, and kept only if it is ready. That is quicker than asking.
    list[dueCount] = word << 2;
    dueCount += ready & 1;
    list[dueCount] = (word << 2) + 1;
    dueCount += (ready >> 8) & 1;
    list[dueCount] = (word << 2) + 2;
    dueCount += (ready >> 16) & 1;
    list[dueCount] = (word << 2) + 3;
    dueCount += ready >> 24;
  }
  return { dueCount, eggs, open, cells: 4 * seen, rows: (16 * places) / CELLS_A_ROW };
}
