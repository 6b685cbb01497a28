import { ramp, sum } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import type { Random } from '../../kernel/random.ts';
import { NO_BROOD_DISEASE } from '../brood-disease/state.ts';
import { FORAGING_DAYS, HOUSE_AGES, type Colony, type Workers } from '../colony/colony.ts';
import { newLedger } from '../colony/ledger.ts';
import type { Queen } from '../colony/queens.ts';
import type { Spot } from '../comb/nest.ts';
import { daylightHours } from '../outdoors/year.ts';
import { NO_PESTS } from '../pests/state.ts';
import { lineageOf } from '../queens/lineage.ts';
import { NO_LITTER } from '../remains/state.ts';
import { NOT_SWARMING } from '../swarms/state.ts';

/** Shares out a whole number in proportion to the weights, losing none of it. */
function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  let running = 0;
  let given = 0;
  return weights.map((weight) => {
    running += weight;
    const part = Math.round((total * running) / whole) - given;
    given += part;
    return part;
  });
}

function workersOf(adults: number, foragingShare: number): Workers {
  const foragers = Math.round(adults * foragingShare);
  return {
    house: apportion(
      adults - foragers,
      Array.from({ length: HOUSE_AGES }, (_, age) => (age < 21 ? 40 - age : 0)),
    ),
    foragers: apportion(
      foragers,
      Array.from({ length: FORAGING_DAYS }, (_, flown) => Math.max(0, 12 - flown)),
    ),
  };
}

export const usualPollenFlow = (beeDay: number): number => 0.75 * ramp(daylightHours(beeDay), 11, 13.5);

/** Grown bees of all ages, with a queen and nothing else. */
export function newColony(queen: Queen, adults: number, heart: Spot, beeDay: number, random: Random): Colony {
  const season = ramp(daylightHours(beeDay), 11, 13.5);
  return {
    today: beeDay,
    diedOf: null,
    stock: queen.stock,
    queen,
    lineage: lineageOf(queen),
    lastEgg: null,
    hopelessDays: 0,
    swarms: 0,
    swarming: NOT_SWARMING,
    sound: workersOf(adults, 0.05 + 0.17 * season),
    infected: workersOf(0, 0),
    drones: 0,
    flew: Math.round(0.15 * adults * season),
    heart,
    crop: { sugarMg: SOURCES.map(() => 0), waterMg: 0, pollenMg: 0 },
    feeder: { syrupSugarMg: 0, syrupWaterMg: 0, drySugarMg: 0, pattyMg: 0 },
    protein: 1,
    incomeMg: Math.round(adults * 15 * season),
    upkeepMg: adults * 15,
    pollenFlow: usualPollenFlow(beeDay),
    confinedDays: 0,
    nosema: random.next(),
    pests: NO_PESTS,
    mitesRiding: 0,
    resistance: 0,
    tolerantMites: 0,
    treatments: [],
    supersSafeOn: 0,
    broodDisease: NO_BROOD_DISEASE,
    openedOn: [],
    unsettledUntil: 0,
    ledger: newLedger(),
    litter: NO_LITTER,
    remains: null,
  };
}
