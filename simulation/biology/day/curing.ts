import { ramp } from '#shared/domain/numbers.ts';
import { sugarInCrop } from '../colony/crop.ts';
import { CAP_WAX_MG, DAY_PLANE, HONEY, LOAD_PLANE, NECTAR, waterMgAt } from '../comb/cells.ts';
import { writable, type Comb } from '../comb/nest.ts';
import { BAND } from '../comb/rings.ts';
import { setContent } from '../comb/write.ts';
import { SUGAR_FOR_WAX, payForWax } from './building.ts';
import type { Day } from './day.ts';
import { STORED_WATER_MG } from './storing.ts';

const CAP_COST_MG = Math.round(CAP_WAX_MG * SUGAR_FOR_WAX);
const DRYING_MG_A_DAY = 11;
/** Each frame is fanned in its turn: often in a flow, and seldom when nothing is coming in. */
const TURN_DAYS = { flow: 5, dearth: 10 };
/** The ring of honey next to the bee bread is left open, for the nurses to eat from. */
export const OPEN_RING = 2.5;
const FEW_LARVAE = 1500;
const NECTAR_IN_ANY_OF_FOUR = 0x04040404;

/** Honey dries furthest in hot, dry weather and in a strong colony. */
const ripeWaterMg = ({ inputs: { weather }, workers }: Day): number =>
  Math.round(
    waterMgAt(
      18.1 - 1.3 * ramp(weather.highC, 16, 31) - 0.5 * ramp(workers, 10_000, 40_000) + 0.6 * ramp(weather.rainMm, 0, 8),
    ),
  );

function cureComb(day: Day, comb: Comb, ripeMg: number, affordable: number): number {
  const frame = writable(comb);
  const fours = new Int32Array(frame.cells.buffer, 0, frame.cells.length >> 4);
  const openRadius = day.census.larvae > FEW_LARVAE ? day.pollenRadius + OPEN_RING : 0;
  const openBands = comb.openToQueen ? ((openRadius * openRadius - comb.aside) / BAND) | 0 : 0;
  const { bands } = comb.rings;
  const { cells } = frame;
  const size = cells.length >> 2;
  const days = DAY_PLANE * size;
  const loads = LOAD_PLANE * size;
  const { morrow } = day;
  const storedMg = STORED_WATER_MG;
  let driedMg = 0;
  let capped = 0;
  for (let four = 0; four < fours.length; four++) {
    // Each turn takes the lowest bit that is left, which is the first of the four cells to hold nectar.
    for (let nectar = fours[four]! & NECTAR_IN_ANY_OF_FOUR; nectar !== 0; nectar &= nectar - 1) {
      const cell = (four << 2) + ((31 - Math.clz32(nectar & -nectar)) >> 3);
      const wasMg = cells[loads + cell]!;
      const dueMg = storedMg - DRYING_MG_A_DAY * ((morrow - cells[days + cell]!) & 255);
      const waterMg = Math.min(wasMg, Math.max(ripeMg, dueMg));
      cells[loads + cell] = waterMg;
      driedMg += wasMg - waterMg;
      if (waterMg > ripeMg || bands[cell]! < openBands || capped === affordable) continue;
      setContent(frame, cell, HONEY);
      capped++;
    }
  }
  frame.waterMg -= driedMg;
  day.colony.ledger.waterOutMg += driedMg;
  return capped;
}

/** Nectar is fanned dry over about a week, and capped once it is ripe. */
export function cure(day: Day): void {
  const { colony, combs, morrow } = day;
  if (day.inputs.weather.highC < 10) return;
  const turn = colony.incomeMg > colony.upkeepMg ? TURN_DAYS.flow : TURN_DAYS.dearth;
  const ripeMg = ripeWaterMg(day);
  const affordable = (sugarInCrop(colony) / CAP_COST_MG) | 0;
  let capped = 0;
  for (const comb of combs) {
    if (comb.frame.counts[NECTAR] === 0 || (morrow + comb.slot + comb.box) % turn !== 0) continue;
    capped += cureComb(day, comb, ripeMg, affordable - capped);
  }
  payForWax(colony, capped * CAP_COST_MG);
}
