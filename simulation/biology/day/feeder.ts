import { SOURCE_CODES } from '#shared/domain/plants.ts';
import { sugarInCrop, takeIn } from '../colony/crop.ts';
import { ramp } from '../numbers.ts';
import type { Day } from './day.ts';
import { roomForSugarMg } from './foragers.ts';
import { pollenNeedMg } from './meals.ts';

const SYRUP_MG_A_BEE = 80;
/** Dry sugar has to be wetted, with the cluster's own condensation, before it can be eaten. */
const WATER_FOR_DRY_SUGAR = 0.3;

function takeSugar(day: Day, sugarMg: number, waterMg: number): void {
  takeIn(day.colony, SOURCE_CODES.syrup, sugarMg, waterMg);
  day.colony.ledger.sugarFedMg += sugarMg;
}

/** Syrup is carried down and stored while it is warm, and only sipped in the cold. A patty stands in for pollen. */
export function visitFeeder(day: Day): void {
  const { colony, inputs, workers } = day;
  const { feeder } = colony;
  if (feeder.syrupSugarMg > 0) {
    const { highC } = inputs.weather;
    const carried = workers * SYRUP_MG_A_BEE * ramp(highC, 8, 18);
    const sipped = highC > 2 ? 1.5 * colony.upkeepMg - sugarInCrop(colony) : 0;
    const sugarMg = Math.floor(Math.min(feeder.syrupSugarMg, roomForSugarMg(day), Math.max(carried, sipped)));
    const waterMg = Math.floor(feeder.syrupWaterMg * (sugarMg / feeder.syrupSugarMg));
    feeder.syrupSugarMg -= sugarMg;
    feeder.syrupWaterMg -= waterMg;
    takeSugar(day, sugarMg, waterMg);
    day.sugarInMg += sugarMg;
  }
  if (feeder.pattyMg > 0) {
    const pattyMg = Math.min(feeder.pattyMg, Math.ceil(0.6 * pollenNeedMg(day)));
    feeder.pattyMg -= pattyMg;
    colony.crop.pollenMg += pattyMg;
    colony.ledger.pollenInMg += pattyMg;
    colony.pollenFlow = Math.max(colony.pollenFlow, 0.5);
  }
}

/** Dry sugar lies right over the cluster. It is never stored, and is eaten only when no honey can be reached. */
export function eatDrySugar(day: Day, wantedMg: number): void {
  const { feeder } = day.colony;
  const sugarMg = Math.min(feeder.drySugarMg, wantedMg);
  feeder.drySugarMg -= sugarMg;
  takeSugar(day, sugarMg, Math.ceil(sugarMg * WATER_FOR_DRY_SUGAR));
}
