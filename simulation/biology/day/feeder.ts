import { ramp } from '#shared/domain/numbers.ts';
import { CROP_SUGAR_MG, sugarInCrop, takeFeed } from '../colony/crop.ts';
import { CELL_SUGAR_MG } from '../comb/cells.ts';
import type { Day } from './day.ts';
import { roomForSugarMg } from './foragers.ts';
import { pollenNeedMg } from './meals.ts';

const SYRUP_MG_A_BEE = 80;

/** Syrup is carried down and stored while it is warm, and only sipped in the cold. A patty stands in for pollen. */
export function visitFeeder(day: Day): void {
  const { colony, census, inputs, workers } = day;
  const { feeder } = colony;
  if (feeder.syrupSugarMg > 0) {
    const { highC } = inputs.weather;
    const carried = workers * SYRUP_MG_A_BEE * ramp(highC, 8, 18);
    const sipped = highC > 2 ? 1.5 * colony.upkeepMg - sugarInCrop(colony) : 0;
    // A colony still short of comb takes only what it can use, rather than fill the cells meant for brood.
    const spareCells = Math.max(0, census.empty - (census.foundation > 0 ? workers / 2 : 0));
    const unloadable = workers * CROP_SUGAR_MG + colony.upkeepMg + spareCells * CELL_SUGAR_MG - sugarInCrop(colony);
    const sugarMg = Math.floor(
      Math.min(feeder.syrupSugarMg, roomForSugarMg(day), Math.max(0, Math.min(carried, unloadable), sipped)),
    );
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
