import { COLUMNS, ROWS, type Depth, type Side } from '#shared/domain/comb.ts';

/**
 * A frame's bytes are four planes, one after another, each with a byte for every cell:
 *
 * | Plane | Brood                | Nectar or honey | Bee bread  |
 * |-------|----------------------|-----------------|------------|
 * | state | content, drone size and darkness, in every cell     |
 * | day   | day laid             | day filled      | day filled |
 * | mark  | affliction           | source          | source     |
 * | load  | mother mites         | water, mg       |            |
 *
 * Days are kept modulo 256. Within a plane, each row holds side A and then side B, both as seen from side A.
 */
export const PLANES = 4;
export const DAY_PLANE = 1;
export const MARK_PLANE = 2;
export const LOAD_PLANE = 3;

export const CONTENT = 0b1111;
export const DRONE_SIZED = 0b10000;
export const DARKNESS_SHIFT = 5;
export const DARKEST = 7;

export const FOUNDATION = 0;
export const EMPTY = 1;
export const HONEY = 2;
export const BEE_BREAD = 3;
/** Nectar has one bit to itself and the three nursery contents share another, so four cells can be tested at once. */
export const NECTAR = 4;
/** An empty cell in a patch of brood. The queen leaves it until the patch has emerged and been cleaned. */
export const FALLOW = 8;
export const WORKER_BROOD = 9;
export const DRONE_BROOD = 10;
export const CONTENTS = [FOUNDATION, EMPTY, HONEY, BEE_BREAD, NECTAR, FALLOW, WORKER_BROOD, DRONE_BROOD];

export const Affliction = {
  none: 0,
  wingVirus: 1,
  dyingOfVirus: 2,
  /** Laid by workers, several eggs to the cell, of which one is reared. The marks from 3 to 11 are `Remains`. */
  crowded: 12,
} as const;

/** With ripe honey's water, this makes a full cell of 400 mg. */
export const CELL_SUGAR_MG = 331;
export const CELL_POLLEN_MG = 230;
export const CELL_WAX_MG = 12;
export const CAP_WAX_MG = 4;

/** Ages in days since the egg was laid. */
export const HATCHES_AT = 3;
export const WORKER = { cappedAt: 9, emergesAt: 21 } as const;
export const DRONE = { cappedAt: 10, emergesAt: 24 } as const;
export const QUEEN = { cappedAt: 8, emergesAt: 16 } as const;

/** A constant that is not exported is compiled in, which turns dividing by it into a multiplication. */
const ROW = 2 * COLUMNS;
export const CELLS_A_ROW = ROW;
export const cellsIn = (depth: Depth): number => ROWS[depth] * CELLS_A_ROW;
export const cellAt = (side: Side, column: number, row: number): number => row * CELLS_A_ROW + side * COLUMNS + column;
export const rowOf = (cell: number): number => (cell / ROW) | 0;
export const columnOf = (cell: number): number => cell % COLUMNS;
export const sideOf = (cell: number): Side => (cell % CELLS_A_ROW < COLUMNS ? 0 : 1);

/** Turns a stored column into the one the keeper sees, and back: side B is seen from behind. */
export const facingColumn = (side: Side, column: number): number => (side === 0 ? column : COLUMNS - 1 - column);

export const waterMgAt = (moisturePercent: number): number =>
  (CELL_SUGAR_MG * moisturePercent) / (100 - moisturePercent);
