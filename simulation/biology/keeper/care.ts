import { ramp } from '#shared/domain/numbers.ts';
import { SOURCE_CODES, type Source } from '#shared/domain/plants.ts';
import type { Weather } from '#shared/domain/weather.ts';
import type { Feed } from '#shared/domain/woodenware.ts';
import { copyColony, type Colony, type Hive, type Treatment } from '../colony/colony.ts';
import { takeIn } from '../colony/crop.ts';
import type { Grade, Stock } from '../colony/queens.ts';
import { broodIn, censusOf } from '../comb/census.ts';
import { combsOf, reassemble, type Nest } from '../comb/nest.ts';
import { loseOuterBrood } from '../day/brood-loss.ts';
import { TREATMENT_DAYS } from '../day/treatments.ts';
import { typicalQueen } from '../queens/descent.ts';

const CHILLS_BELOW_C = 10;
const OPENINGS_A_WEEK = 2;
const UNSETTLED_DAYS = 2;
const SYNTHETIC_CLEARS_IN_DAYS = 14;
const DAYS_IN_HER_CAGE = 4;

/** Opening a hive in the cold chills the edge of its brood, and opening it too often slows laying and foraging. */
export function disturb(colony: Colony, nest: Nest, weather: Weather, beeDay: number): Hive {
  if (colony.diedOf) return { colony, nest };
  const opened = copyColony(colony);
  const thisWeek = colony.openedOn.filter((day) => beeDay - day < 7);
  opened.openedOn = [...thisWeek.slice(-OPENINGS_A_WEEK), beeDay];
  if (thisWeek.length >= OPENINGS_A_WEEK) opened.unsettledUntil = beeDay + UNSETTLED_DAYS;
  if (weather.highC >= CHILLS_BELOW_C) return { colony: opened, nest };
  const combs = combsOf(nest, colony.heart);
  const chilled = 0.05 + 0.3 * ramp(weather.highC, CHILLS_BELOW_C, -10);
  loseOuterBrood(opened, combs, broodIn(censusOf(combs)) * (1 - chilled), 'chilled');
  return { colony: opened, nest: reassemble(nest, combs) };
}

/** Thin syrup is equal weights of sugar and water, and thick is two to one. For a patty, give its whole weight. */
export function feed(colony: Colony, kind: Feed, sugarGrams: number): Colony {
  const feeder = { ...colony.feeder };
  const mg = Math.round(sugarGrams * 1000);
  if (kind === 'sugar') feeder.drySugarMg += mg;
  else if (kind === 'pollenPatty') feeder.pattyMg += mg;
  else {
    feeder.syrupSugarMg += mg;
    feeder.syrupWaterMg += kind === 'thinSyrup' ? mg : Math.round(mg / 2);
  }
  return { ...colony, feeder };
}

/** Nectar that comes in over and above the day's foraging. The house bees store it with the rest. */
export function bringNectar(colony: Colony, source: Source, sugarPercent: number, grams: number): Colony {
  const brought = copyColony(colony);
  const mg = Math.round(grams * 1000);
  const sugarMg = Math.round((mg * sugarPercent) / 100);
  takeIn(brought, SOURCE_CODES[source], sugarMg, mg - sugarMg);
  brought.ledger.sugarGatheredMg += sugarMg;
  return brought;
}

export const emptyFeeder = (colony: Colony): Colony => ({
  ...colony,
  feeder: { ...colony.feeder, syrupSugarMg: 0, syrupWaterMg: 0 },
});

export function treat(colony: Colony, treatment: Treatment, beeDay: number): Colony {
  const others = colony.treatments.filter((earlier) => earlier.with !== treatment);
  const clearOn = beeDay + TREATMENT_DAYS.synthetic + SYNTHETIC_CLEARS_IN_DAYS;
  return {
    ...colony,
    treatments: [...others, { with: treatment, on: beeDay }],
    supersSafeOn: treatment === 'synthetic' ? clearOn : colony.supersSafeOn,
  };
}

/** Puts a young mated queen in a cage, in place of any other. */
export function requeen(
  colony: Colony,
  { grade, stock, beeDay }: { grade: Grade; stock: Stock; beeDay: number },
): Colony {
  if (colony.diedOf) return colony;
  return {
    ...colony,
    stock,
    queen: {
      ...typicalQueen({ grade, stock, bornOn: beeDay - 30 }),
      state: 'caged',
      readyOn: beeDay + DAYS_IN_HER_CAGE,
    },
  };
}
