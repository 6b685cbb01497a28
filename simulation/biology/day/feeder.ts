import { sugarInCrop, takeFeed } from '../colony/crop.ts';
import { ramp } from '../numbers.ts';
import type { Day } from './day.ts';
import { roomForSugarMg } from './foragers.ts';
import { pollenNeedMg } from './meals.ts';

const SYRUP_MG_A_BEE = 80;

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
    takeFeed(colony, sugarMg, waterMg);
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
