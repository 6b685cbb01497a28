import { spendSugar } from '../colony/crop.ts';
import { broodIn } from '../comb/census.ts';
import { BEE_BREAD, CELL_POLLEN_MG, EMPTY, HATCHES_AT, WORKER } from '../comb/cells.ts';

import { ANY_DISTANCE, cellsOf, glancingAt, sweepPatches, type PatchWork } from '../comb/sweep.ts';
import { setContent } from '../comb/write.ts';

import { loseDrones, loseWorkers } from './adults.ts';
import { loseOuterBrood } from './brood-loss.ts';
import { RESTING_MG, WORKING_MG, heatingMg } from './cluster.ts';
import type { Day } from './day.ts';

import { DAYS_OPENED, openStores } from './larder.ts';
import { traitsOf } from '../queens/descent.ts';

const LARVAL_DAYS = WORKER.cappedAt - HATCHES_AT;
const LARVA_SUGAR_MG = 54 / LARVAL_DAYS;
const LARVA_POLLEN_MG = 142 / LARVAL_DAYS;
const ADULT_POLLEN_MG = 1.5;
/** A nurse is hard at work for only part of her day. */
const BUSY_NURSES_A_LARVA = 0.3;
const FLIGHT_MG = 18;
const DRONE_MG = 25;

const STARVING_DEATHS = 0.4;

/** How far the growing nest may have overtaken its band of bee bread since the last meal. */
const BAND_LAG = 8;

const BREAD = cellsOf(BEE_BREAD);
const BREAD_IN_SIGHT = glancingAt(BREAD);

/** A drone larva eats for two, and is a larva for seven of its 24 days. */
const mouths = ({ census }: Day): number => census.larvae + 0.58 * census.droneBrood;

export const pollenNeedMg = (day: Day): number =>
  Math.round(mouths(day) * LARVA_POLLEN_MG + day.workers * ADULT_POLLEN_MG * day.pace);

function sugarNeedMg(day: Day): number {
  const { colony, workers } = day;
  const brood = mouths(day) * (LARVA_SUGAR_MG + BUSY_NURSES_A_LARVA * (WORKING_MG - RESTING_MG));
  const adults = workers * RESTING_MG * (0.9 + 0.1 * day.pace) + colony.flew * FLIGHT_MG + colony.drones * DRONE_MG;
  return Math.round((adults + brood + heatingMg(day)) * traitsOf(colony).appetite);
}

function eatSugar(day: Day): void {
  const { colony, combs, census, workers, random } = day;
  const needMg = sugarNeedMg(day);
  colony.upkeepMg += Math.round((needMg - colony.upkeepMg) / 6) + 0;
  openStores(day, needMg);

  const eatenMg = spendSugar(colony, needMg);
  colony.ledger.sugarEatenMg += eatenMg;
  if (eatenMg === needMg) return;
  // The brood and the drones are given up first, and the workers die only when there is not enough even to rest on.
  const hunger = 1 - eatenMg / needMg;
  loseOuterBrood(colony, combs, broodIn(census) * (1 - hunger / 4), 'starved');
  loseDrones(colony, hunger, 'starved', random);
  const famine = 1 - eatenMg / Math.max(1, 0.8 * workers * RESTING_MG);
  loseWorkers(colony, STARVING_DEATHS * famine * (day.meanC < 5 ? 1 : 0.4), 'starved', random);
}

/** Yesterday's bee bread is eaten from the inner edge of the band, so the band moves out as the nest grows. */
function eatPollen(day: Day): void {
  const { colony, combs } = day;
  const { crop } = colony;
  const needMg = pollenNeedMg(day);
  const growth = (day.eggsWanted * WORKER.emergesAt) / Math.max(1, broodIn(day.census));
  // While the nest holds its size and the band need not move, half of the meal is today's pollen, never stored.
  const eatenFreshMg = growth > 1.03 && growth < 1.3 ? Math.min(day.freshPollenMg, needMg >> 1) : 0;
  const todaysMg = day.freshPollenMg;
  day.freshPollenMg -= eatenFreshMg;
  if (crop.pollenMg - todaysMg < needMg - eatenFreshMg) {
    const enoughMg = todaysMg + Math.max(DAYS_OPENED * (needMg - eatenFreshMg), 100 * CELL_POLLEN_MG);
    const open: PatchWork = (frame, cells, count) => {
      for (let i = 0; i < count; i++) {
        setContent(frame, cells[i]!, EMPTY);
        if ((crop.pollenMg += CELL_POLLEN_MG) >= enoughMg) return false;
      }
      return true;
    };
    const edge = Math.max(0, day.broodRadius - BAND_LAG);
    // They finish first what a shrinking nest has left behind it, before it goes stale.
    if (growth < 1 || day.morrow % 4 === 0) sweepPatches(combs, BREAD_IN_SIGHT, day.pollenRadius, ANY_DISTANCE, open);
    if (crop.pollenMg < enoughMg) sweepPatches(combs, BREAD_IN_SIGHT, edge, ANY_DISTANCE, open);
    if (crop.pollenMg < enoughMg) sweepPatches(combs, BREAD, 0, ANY_DISTANCE, open);
  }
  const eatenMg = Math.min(needMg, crop.pollenMg);
  crop.pollenMg -= eatenMg;
  colony.ledger.pollenEatenMg += eatenMg;
  // Nurses can feed brood out of their own bodies for about a week.
  colony.protein += ((needMg === 0 ? 1 : eatenMg / needMg) - colony.protein) / 6;
}

export function eat(day: Day): void {
  eatSugar(day);
  eatPollen(day);
}
