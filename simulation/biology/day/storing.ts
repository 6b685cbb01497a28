import { sumOf } from '#shared/domain/numbers.ts';
import { SOURCE_CODES } from '#shared/domain/plants.ts';
import { CROP_SUGAR_MG, loseWater, sugarInCrop } from '../colony/crop.ts';
import { CELL_POLLEN_MG, CELL_SUGAR_MG, EMPTY, waterMgAt } from '../comb/cells.ts';
import { censusOf } from '../comb/census.ts';
import type { Comb } from '../comb/nest.ts';
import { ANY_DISTANCE, cellsOf, glancingAt, sweepPatches, workerCellsOf, type PatchWork } from '../comb/sweep.ts';
import { putBeeBread, putNectar } from '../comb/write.ts';
import { speckle } from '../numbers.ts';
import type { Forage } from '../outdoors/forage.ts';
import { queensCombs, type Day } from './day.ts';
import { WINTRY_BELOW_C, liftHoney } from './larder.ts';
import { occupiedCombs, overheadOf } from './quarters.ts';

/** House bees work nectar on their tongues until it is this dry, and only then fill a cell with it. */
export const STORED_WATER_MG = Math.round(waterMgAt(30));
/** The days of eating that the bees keep in hand. */
const DAYS_IN_HAND = 1.5;
const CLEARING_EVERY_DAYS = 4;

/** Now and then the bees go over the stores closely, and fill the odd empty cells among them. */
const TIDYING_EVERY_DAYS = 5;

const EVERY_VACANCY = cellsOf(EMPTY);
const VACANT = { ...glancingAt(cellsOf(EMPTY)), shell: 7 };
const VACANT_WORKER_CELLS = { ...glancingAt(workerCellsOf(EMPTY)), shell: 2 };

/** The plant that one cell's pollen came from, given a roll from 0 up to 1. */
function pollenSource(forage: readonly Forage[], roll: number): number {
  let left = roll * sumOf(forage, (plant) => plant.pollen);
  for (const { source, pollen } of forage) if ((left -= pollen) < 0) return SOURCE_CODES[source];
  return SOURCE_CODES.wildflower;
}

/** Honey in the queen's way, or under the nest, is carried up, so long as there is somewhere to put it. */
export function clearNest(day: Day): void {
  const { colony, census, workers, eggsWanted } = day;
  if (eggsWanted === 0 || day.meanC < WINTRY_BELOW_C || day.morrow % CLEARING_EVERY_DAYS !== 0) return;
  const roomMg = (census.empty - 3 * eggsWanted) * CELL_SUGAR_MG - sugarInCrop(colony);
  const movedMg = Math.min(roomMg, workers * CROP_SUGAR_MG);
  const heldMg = sugarInCrop(colony);
  liftHoney(day, movedMg, 0, day.pollenRadius);
  const overhead = overheadOf(day, occupiedCombs(day));
  if (censusOf(overhead).empty < workers / 2) return;
  const beneath = day.combs.filter(({ top }) => top < colony.heart.height);
  liftHoney({ colony, combs: beneath }, movedMg + heldMg - sugarInCrop(colony), 0, ANY_DISTANCE);
}

export function storePollen(day: Day): void {
  const { colony, inputs, morrow } = day;
  let cells = Math.floor(Math.min(colony.crop.pollenMg, day.freshPollenMg) / CELL_POLLEN_MG);
  if (cells === 0) return;
  const palette = Array.from({ length: 16 }, (_, i) => pollenSource(inputs.forage, (i + 0.5) / 16));
  const pack: PatchWork = (frame, vacant, count) => {
    const packed = Math.min(count, cells);
    for (let i = 0; i < packed; i++)
      putBeeBread(frame, vacant[i]!, morrow, palette[(speckle(vacant[i]!, morrow) * 16) | 0]!);
    colony.crop.pollenMg -= packed * CELL_POLLEN_MG;
    return (cells -= packed) > 0;
  };
  const combs = queensCombs(day);
  sweepPatches(overheadOf(day, combs), VACANT_WORKER_CELLS, day.broodRadius, day.pollenRadius, pack);
  if (cells > 0) sweepPatches(combs, VACANT_WORKER_CELLS, day.broodRadius, ANY_DISTANCE, pack);
}

/** Fills cells from the crop, one source after another, and gives how many are still wanted. */
function fillCells(day: Day, combs: readonly Comb[], wanted: number, from: number, to: number): number {
  const { crop } = day.colony;
  const { sugarMg } = crop;
  if (wanted <= 0) return 0;
  const waterMg = Math.floor((crop.waterMg * CELL_SUGAR_MG) / sugarInCrop(day.colony));
  const share = Math.min(1, (wanted * CELL_SUGAR_MG) / sugarInCrop(day.colony));
  const quotas = sugarMg.map((sugar) => Math.floor((sugar * share) / CELL_SUGAR_MG));
  let source = quotas.findIndex((quota) => quota > 0);
  if (source < 0) return 0;
  let left = wanted;
  sweepPatches(
    combs,
    day.morrow % TIDYING_EVERY_DAYS === 0 ? EVERY_VACANCY : VACANT,
    from,
    to,
    (frame, cells, count) => {
      const { morrow } = day;
      for (let i = 0; i < count && source < quotas.length;) {
        const code = source;
        const filled = Math.min(count - i, quotas[code]!);
        for (const end = i + filled; i < end; i++) putNectar(frame, cells[i]!, morrow, code, waterMg);
        sugarMg[code]! -= filled * CELL_SUGAR_MG;
        crop.waterMg -= filled * waterMg;
        left -= filled;
        quotas[code]! -= filled;
        while (quotas[source] === 0) source++;
      }
      return source < quotas.length;
    },
  );
  return source < quotas.length ? left : 0;
}

/** Nectar goes above and around the brood, then below it, and last of all into the nest itself. */
export function storeNectar(day: Day): void {
  const { colony, broodRadius, pollenRadius, workers } = day;
  const heldMg = sugarInCrop(colony);
  loseWater(colony, Math.max(0, colony.crop.waterMg - Math.floor((heldMg * STORED_WATER_MG) / CELL_SUGAR_MG)));
  const inHandMg =
    day.sugarInMg > 0 && day.meanC >= WINTRY_BELOW_C ? DAYS_IN_HAND * colony.upkeepMg : workers * CROP_SUGAR_MG;
  let cells = Math.floor((heldMg - inHandMg) / CELL_SUGAR_MG);
  if (cells <= 0) return;
  const combs = occupiedCombs(day);
  cells = fillCells(day, overheadOf(day, combs), cells, pollenRadius, ANY_DISTANCE);
  cells = fillCells(day, combs, cells, pollenRadius, ANY_DISTANCE);
  // With foundation still to draw, the bees would sooner hold a load than crowd their queen.
  if (day.census.foundation > 0) cells -= Math.floor((workers * CROP_SUGAR_MG) / CELL_SUGAR_MG);
  cells = fillCells(day, combs, cells, broodRadius, pollenRadius);
  fillCells(day, combs, cells, 0, broodRadius);
}
