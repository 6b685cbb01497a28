import { COLUMNS } from '#shared/domain/comb.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { houseBeesIn, type Colony } from '../colony/colony.ts';
import { spendSugar, sugarInCrop } from '../colony/crop.ts';
import { CELLS_A_ROW, CELL_SUGAR_MG, CELL_WAX_MG, EMPTY, FOUNDATION, cellsIn, columnOf } from '../comb/cells.ts';
import { censusOf } from '../comb/census.ts';
import { drawnCells, type Frame } from '../comb/frame.ts';
import type { Comb } from '../comb/nest.ts';
import { ANY_DISTANCE, cellsOf, sweep } from '../comb/sweep.ts';
import { contentOf, setContent } from '../comb/write.ts';
import type { Day } from './day.ts';
import { daysOfFood } from './nurses.ts';
import { occupiedCombs, overheadOf } from './quarters.ts';

/** Seven times its weight in honey. */
export const SUGAR_FOR_WAX = 5.8;
const CELL_COST_MG = Math.round(CELL_WAX_MG * SUGAR_FOR_WAX);
const CELLS_A_BEE = 0.3;
const BARE = cellsOf(FOUNDATION);

export function payForWax(colony: Colony, sugarMg: number): void {
  colony.ledger.sugarToWaxMg += spendSugar(colony, sugarMg);
}

function touchesComb(frame: Frame, cell: number): boolean {
  const column = columnOf(cell);
  const behind = cell % CELLS_A_ROW < COLUMNS ? cell + COLUMNS : cell - COLUMNS;
  return (
    (column > 0 && contentOf(frame, cell - 1) !== FOUNDATION) ||
    (column < COLUMNS - 1 && contentOf(frame, cell + 1) !== FOUNDATION) ||
    (cell >= CELLS_A_ROW && contentOf(frame, cell - CELLS_A_ROW) !== FOUNDATION) ||
    (cell + CELLS_A_ROW < cellsIn(frame.depth) && contentOf(frame, cell + CELLS_A_ROW) !== FOUNDATION) ||
    contentOf(frame, behind) !== FOUNDATION
  );
}

/** A bare frame is begun only near a drawn one, or where the bees hang if they have no comb at all. */
function mayBegin(combs: readonly Comb[], { box, slot }: Comb): boolean {
  const drawn = combs.filter((other) => drawnCells(other.frame) > 0);
  return (
    drawn.length === 0 || drawn.some((other) => Math.abs(other.box - box) <= 1 && Math.abs(other.slot - slot) <= 2)
  );
}

function draw(day: Day, combs: readonly Comb[], wanted: number, radius: number): number {
  if (wanted <= 0) return 0;
  let drawn = 0;
  sweep(combs, BARE, 0, radius, (frame, cell, comb) => {
    if (drawnCells(frame) === 0 ? !mayBegin(combs, comb) : !touchesComb(frame, cell)) return true;
    setContent(frame, cell, EMPTY);
    return ++drawn < wanted;
  });
  payForWax(day.colony, drawn * CELL_COST_MG);
  return drawn;
}

/** Wax is made only out of sugar coming in: first for the brood nest, then for whatever has nowhere to be stored. */
export function buildComb(day: Day): void {
  const { colony, census, sugarInMg } = day;
  // A swarm spends even the honey that it brought with it, and builds well ahead of its needs.
  const eager = day.morrow < colony.swarming.buildingUntil;
  if (census.foundation === 0 || (sugarInMg === 0 && !eager)) return;
  const combs = occupiedCombs(day);
  const incomeMg = Math.min(sugarInCrop(colony), sugarInMg) * (0.15 + 0.85 * ramp(daysOfFood(day), 2, 7));
  const spareMg = eager ? Math.max(incomeMg, (sugarInCrop(colony) - 2 * colony.upkeepMg) / 2) : incomeMg;
  const able = Math.floor(Math.min(spareMg / CELL_COST_MG, houseBeesIn(colony) * CELLS_A_BEE));
  const forBrood = draw(
    day,
    combs.filter((comb) => comb.openToQueen),
    able,
    day.pollenRadius,
  );

  const surplusMg = sugarInCrop(colony) - colony.upkeepMg;
  const nestRoom = Math.max(day.workers * (eager ? 2 : 0.25), 5 * day.eggsWanted);
  const wanted = Math.ceil((1.5 * surplusMg) / CELL_SUGAR_MG + nestRoom);
  const spare = Math.min(able - forBrood, Math.floor(surplusMg / (2 * CELL_COST_MG)));
  const overhead = overheadOf(day, combs);
  const above = draw(day, overhead, Math.min(spare, wanted - censusOf(overhead).empty), ANY_DISTANCE);
  draw(day, combs, Math.min(spare - above, wanted - censusOf(combs).empty), ANY_DISTANCE);
}
