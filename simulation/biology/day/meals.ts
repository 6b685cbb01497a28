import { CROP_SUGAR_MG, spendSugar, sugarInCrop } from '../colony/crop.ts';
import { TRAITS } from '../colony/queens.ts';
import { broodIn } from '../comb/census.ts';
import { BEE_BREAD, CELL_POLLEN_MG, CELL_SUGAR_MG, EMPTY, HATCHES_AT, HONEY, NECTAR, WORKER } from '../comb/cells.ts';
import { heightOf, type Spot } from '../comb/nest.ts';
import { ANY_DISTANCE, cellsOf, sweep } from '../comb/sweep.ts';
import { loadOf, markOf, setContent, takeHoney } from '../comb/write.ts';
import { clamp } from '../numbers.ts';
import { loseDrones, loseWorkers } from './adults.ts';
import { loseOuterBrood } from './brood-loss.ts';
import { ANCHORING_BROOD, RESTING_MG, WORKING_MG, heatingMg, moveHeart, reachOf } from './cluster.ts';
import type { Day } from './day.ts';
import { eatDrySugar } from './feeder.ts';

const LARVAL_DAYS = WORKER.cappedAt - HATCHES_AT;
const LARVA_SUGAR_MG = 54 / LARVAL_DAYS;
const LARVA_POLLEN_MG = 142 / LARVAL_DAYS;
const ADULT_POLLEN_MG = 1.5;
/** A nurse is hard at work for only part of her day. */
const BUSY_NURSES_A_LARVA = 0.3;
const FLIGHT_MG = 18;
const DRONE_MG = 25;
/** Bees open a few days' food at a time. */
const DAYS_OPENED = 3;
const STARVING_DEATHS = 0.4;

const SWEET = cellsOf(NECTAR, HONEY);
const BREAD = cellsOf(BEE_BREAD);

/** A drone larva eats for two, and is a larva for seven of its 24 days. */
const mouths = ({ census }: Day): number => census.larvae + 0.58 * census.droneBrood;

export const pollenNeedMg = (day: Day): number =>
  Math.round(mouths(day) * LARVA_POLLEN_MG + day.workers * ADULT_POLLEN_MG * day.pace);

function sugarNeedMg(day: Day): number {
  const { colony, workers } = day;
  const brood = mouths(day) * (LARVA_SUGAR_MG + BUSY_NURSES_A_LARVA * (WORKING_MG - RESTING_MG));
  const adults = workers * RESTING_MG + colony.flew * FLIGHT_MG + colony.drones * DRONE_MG;
  return Math.round((adults + brood + heatingMg(day)) * TRAITS[colony.stock].appetite);
}

/** Empties the nearest cells of honey into the crop, and gives the middle of those that it emptied. */
export function liftHoney({ colony: { crop }, combs }: Day, wantedMg: number, radius: number): Spot | null {
  const wanted = Math.ceil(wantedMg / CELL_SUGAR_MG);
  let lifted = 0;
  let slots = 0;
  let heights = 0;
  sweep(combs, SWEET, 0, radius, (frame, cell, comb) => {
    crop.sugarMg[markOf(frame, cell)]! += CELL_SUGAR_MG;
    crop.waterMg += loadOf(frame, cell);
    takeHoney(frame, cell);
    slots += comb.slot;
    heights += heightOf(comb, cell);
    return ++lifted < wanted;
  });
  return lifted === 0 ? null : { slot: slots / lifted, height: heights / lifted };
}

/** A cluster with no brood to cover creeps after its food: readily upward, where the warmth goes, and slowly across. */
function openStores(day: Day, wantedMg: number): void {
  const { heart } = day.colony;
  const reach = reachOf(day);
  const food = liftHoney(day, wantedMg, reach);
  if (day.broodMass.cells >= ANCHORING_BROOD || day.meanC > 10) return;
  const sideways = reach === ANY_DISTANCE ? 0.5 : 0.1;
  moveHeart(day, {
    slot: heart.slot + (food ? clamp(food.slot - heart.slot, -sideways, sideways) : 0),
    height: heart.height + (food ? clamp((food.height - heart.height) / 8, -1, 2) : 3),
  });
}

function eatSugar(day: Day): void {
  const { colony, combs, census, workers, random } = day;
  const needMg = sugarNeedMg(day);
  colony.upkeepMg += Math.round((needMg - colony.upkeepMg) / 6) + 0;
  const heldMg = sugarInCrop(colony);
  if (heldMg < needMg) openStores(day, Math.min(DAYS_OPENED * needMg, needMg + workers * CROP_SUGAR_MG) - heldMg);
  eatDrySugar(day, Math.max(0, needMg - sugarInCrop(colony)));
  const eatenMg = spendSugar(colony, needMg);
  colony.ledger.sugarEatenMg += eatenMg;
  if (eatenMg === needMg) return;
  // The brood and the drones are given up first, and the workers die only when there is not enough even to rest on.
  const hunger = 1 - eatenMg / needMg;
  loseOuterBrood(colony, combs, broodIn(census) * (1 - hunger / 4), 'starved');
  loseDrones(colony, hunger, 'starved', random);
  const famine = 1 - eatenMg / Math.max(1, workers * RESTING_MG);
  loseWorkers(colony, STARVING_DEATHS * famine * (day.meanC < 5 ? 1 : 0.4), 'starved', random);
}

/** Yesterday's bee bread is eaten from the inner edge of the band, so the band moves out as the nest grows. */
function eatPollen(day: Day): void {
  const { colony, combs, freshPollenMg } = day;
  const { crop } = colony;
  const needMg = pollenNeedMg(day);
  if (crop.pollenMg - freshPollenMg < needMg) {
    const enoughMg = freshPollenMg + Math.max(DAYS_OPENED * needMg, 100 * CELL_POLLEN_MG);
    sweep(combs, BREAD, 0, ANY_DISTANCE, (frame, cell) => {
      setContent(frame, cell, EMPTY);
      return (crop.pollenMg += CELL_POLLEN_MG) < enoughMg;
    });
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
