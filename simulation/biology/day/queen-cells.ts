import { COLUMNS, ROWS } from '#shared/domain/comb.ts';
import { FOUNDATION, HATCHES_AT, QUEEN, WORKER_BROOD, cellAt, cellsIn } from '../comb/cells.ts';
import type { QueenCell } from '../comb/frame.ts';
import { writable, type Comb } from '../comb/nest.ts';
import { ageOf, contentOf } from '../comb/write.ts';
import { loseBrood } from './brood-loss.ts';
import type { Day } from './day.ts';

/** A larva fed as a worker for longer than this makes no queen. */
const OLDEST_FOR_A_QUEEN = HATCHES_AT + 1;
const TAKEN_DOWN_AT = QUEEN.emergesAt + 6;

export function livingQueenCells(hanging: readonly Pick<Comb, 'frame'>[]): QueenCell[] {
  const living = [];
  for (const { frame } of hanging) for (const cell of frame.queenCells) if (!cell.opened) living.push(cell);
  return living;
}

function hang(comb: Comb, cell: QueenCell): void {
  const frame = writable(comb);
  if (frame.queenCells.length < 12) frame.queenCells = [...frame.queenCells, cell];
}

/** Swarm cells hang from the lower edge of brood combs, and supersedure cells from their faces. */
export function raiseFromEggs({ combs, morrow, random }: Day, purpose: 'swarm' | 'supersedure', wanted: number): void {
  const broodCombs = combs.filter(({ frame, openToQueen }) => openToQueen && frame.counts[WORKER_BROOD]! > 200);
  for (let raised = 0, tries = 0; broodCombs.length > 0 && raised < wanted && tries < 20 * wanted; tries++) {
    const comb = random.pick(broodCombs);
    const rows = ROWS[comb.frame.depth];
    const row = purpose === 'swarm' ? rows - random.int(5, 7) : random.int(8, rows - 10);
    const cell = cellAt(random.pick([0, 1]), random.int(12, COLUMNS - 13), row);
    const content = contentOf(comb.frame, cell);
    if (purpose === 'swarm' ? content === FOUNDATION : content !== WORKER_BROOD) continue;
    hang(comb, { cell, laidOn: morrow, purpose, opened: false });
    raised++;
  }
}

/** With the queen gone, the bees float out a few of the youngest worker larvae, or eggs if there are none. */
export function raiseFromLarvae({ colony, combs, morrow, random }: Day): void {
  const young: { comb: Comb; cell: number; age: number }[] = [];
  for (const comb of combs) {
    if (comb.frame.eggs + comb.frame.larvae === 0) continue;
    for (let cell = 0; cell < cellsIn(comb.frame.depth); cell++) {
      const age = ageOf(comb.frame, cell, morrow);
      if (contentOf(comb.frame, cell) === WORKER_BROOD && age <= OLDEST_FOR_A_QUEEN) young.push({ comb, cell, age });
    }
  }
  const larvae = young.filter(({ age }) => age >= HATCHES_AT);
  const choices = larvae.length > 0 ? larvae : young;
  for (let wanted = random.int(4, 8); wanted > 0 && choices.length > 0; wanted--) {
    const { comb, cell, age } = choices.splice(random.int(0, choices.length - 1), 1)[0]!;
    loseBrood(colony, writable(comb), cell, 'madeQueen');
    hang(comb, { cell, laidOn: morrow - age, purpose: 'emergency', opened: false });
  }
}

export function openQueenCells(combs: readonly Comb[]): void {
  for (const comb of combs) {
    if (comb.frame.queenCells.every(({ opened }) => opened)) continue;
    writable(comb).queenCells = comb.frame.queenCells.map((cell) => ({ ...cell, opened: true }));
  }
}

export function takeDownOldCells({ combs, morrow }: Day): void {
  const standing = (cell: QueenCell): boolean => morrow - cell.laidOn < TAKEN_DOWN_AT;
  for (const comb of combs) {
    if (comb.frame.queenCells.length === 0 || comb.frame.queenCells.every(standing)) continue;
    writable(comb).queenCells = comb.frame.queenCells.filter(standing);
  }
}
