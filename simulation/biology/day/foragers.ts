import { clamp, ramp, sum } from '#shared/domain/numbers.ts';
import { SOURCE_CODES, type Source } from '#shared/domain/plants.ts';
import { foragersIn } from '../colony/colony.ts';
import { CROP_SUGAR_MG, sugarInCrop, takeIn } from '../colony/crop.ts';
import { CELL_POLLEN_MG, CELL_SUGAR_MG } from '../comb/cells.ts';
import { censusOf } from '../comb/census.ts';
import { between } from '../numbers.ts';
import type { Forage } from '../outdoors/forage.ts';
import { daylightHours } from '../outdoors/year.ts';
import type { Day } from './day.ts';
import { pollenNeedMg } from './meals.ts';
import { daysOfFood } from './nurses.ts';
import { occupiedCombs } from './quarters.ts';
import { throughTheDoor } from './shelter.ts';

const NECTAR_LOAD_UL = 50;
const POLLEN_LOAD_MG = 15;
/** Trips in a long, sunny day, when there is a good flow. */
const NECTAR_TRIPS = 13.5;
const POLLEN_TRIPS = 14;
const POLLEN_DAYS_IN_STORE = 7;
/** Even with no brood, the colony lays by enough to start again in late winter. */
const POLLEN_RESERVE = { mgABee: 170, mostMg: 2_700_000 };

/** The sugar that there is anywhere to put today. Foragers who cannot unload stop flying. */
export function roomForSugarMg(day: Day): number {
  const { colony, workers } = day;
  const { empty } = censusOf(occupiedCombs(day));
  return Math.max(0, empty * CELL_SUGAR_MG + workers * CROP_SUGAR_MG + colony.upkeepMg - sugarInCrop(colony));
}

const pollenInStoreMg = ({ colony, census }: Day): number => census.beeBread * CELL_POLLEN_MG + colony.crop.pollenMg;

const pollenWantedMg = (day: Day): number =>
  Math.max(
    POLLEN_DAYS_IN_STORE * pollenNeedMg(day),
    Math.min(POLLEN_RESERVE.mostMg, POLLEN_RESERVE.mgABee * day.workers),
  );

const densityOf = ({ sugarPercent }: Forage): number => 1 + sugarPercent / 230;

/** The grams of fresh nectar, water and all, in which a day's sugar came from each flower. */
export function nectarByFlower(flowers: readonly Forage[], sugarMg: number): Partial<Record<Source, number>> {
  const sugarShares = sum(flowers.map((plant) => (plant.nectar * densityOf(plant) * plant.sugarPercent) / 100));
  const grams: Partial<Record<Source, number>> = {};
  for (const plant of flowers.filter(({ nectar }) => nectar > 0))
    grams[plant.source] =
      (grams[plant.source] ?? 0) + Math.round((sugarMg * plant.nectar * densityOf(plant)) / sugarShares / 1000);
  return grams;
}

function gatherNectar(day: Day, loads: number): void {
  const { colony, inputs, nectar } = day;
  let room = roomForSugarMg(day);
  for (const plant of inputs.forage) {
    const nectarMg = ((loads * plant.nectar) / nectar) * NECTAR_LOAD_UL * densityOf(plant);
    const sugarMg = Math.min(room, Math.floor((nectarMg * plant.sugarPercent) / 100));
    takeIn(
      colony,
      SOURCE_CODES[plant.source],
      sugarMg,
      Math.floor((sugarMg * (100 - plant.sugarPercent)) / plant.sugarPercent),
    );
    room -= sugarMg;
    colony.ledger.sugarGatheredMg += sugarMg;
    day.sugarInMg += sugarMg;
  }
}

/** Enough foragers go for pollen to keep a week's worth in store, and the rest go for nectar. */
export function forage(day: Day): void {
  const { colony, inputs, flight, nectar, pollen, random } = day;
  const foragers = foragersIn(colony);
  colony.flew = Math.round(foragers * flight);
  colony.pollenFlow += ((flight > 0 ? Math.min(1, 1.6 * pollen) : 0) - colony.pollenFlow) / 8;
  if (colony.flew === 0 || inputs.forage.length === 0) return;

  const unsettled = inputs.beeDay < colony.unsettledUntil ? 0.8 : 1;
  const hours = (daylightHours(inputs.beeDay) / 15) * (0.6 + 0.4 * ramp(inputs.weather.highC, 12, 20));
  // Many infected bees never get their wings open.
  const able = 1 - (0.6 * sum(colony.infected.foragers)) / foragers;
  const effort = flight * hours * unsettled * able * between(0.8, 1.2, random) * day.shelter.unfanned;

  const pollenEachMg = effort * POLLEN_TRIPS * POLLEN_LOAD_MG * Math.min(1, pollen);
  const shortMg = 1.5 * pollenNeedMg(day) + (pollenWantedMg(day) - pollenInStoreMg(day)) / 3;
  const pollenForagers = clamp(shortMg / pollenEachMg, 0, foragers * (0.2 + 0.35 * ramp(daysOfFood(day), 2, 8)));
  day.freshPollenMg = Math.floor(pollenForagers * pollenEachMg);
  colony.crop.pollenMg += day.freshPollenMg;
  colony.ledger.pollenInMg += day.freshPollenMg;

  // However rich the flowers, a forager can only fly so many trips.
  const trips = (NECTAR_TRIPS * inputs.nearness * 1.3 * nectar) / (1 + 0.3 * nectar);
  // An empty larder sends bees further and for thinner nectar, and a full one makes them choosy.
  const hoarding = 1.33 - 0.77 * ramp(day.census.sugarMg, 7_000_000, 40_000_000);
  gatherNectar(day, throughTheDoor(day.shelter, (foragers - pollenForagers) * effort * trips * hoarding));
}
