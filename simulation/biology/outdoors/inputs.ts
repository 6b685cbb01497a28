import { ramp, sum } from '#shared/domain/numbers.ts';
import type { Weather } from '#shared/domain/weather.ts';
import { stream } from '../../kernel/random.ts';
import { foragersIn, type Colony } from '../colony/colony.ts';
import { forageOn, type Forage } from './forage.ts';
import { withGroves, withPlantings, type Grove, type Planting } from './planted.ts';
import { SURROUNDINGS, type Site } from './sites.ts';
import { flightShareOf, weatherOn } from './weather.ts';
import { daylightHours, daysAreLengthening, yearOf } from './year.ts';
import { congregationAt, type Congregation } from '../queens/mating.ts';

/** All that reaches a colony from outside in one bee day. */
export interface DayInputs {
  beeDay: number;
  weather: Weather;
  /** The wind at the hive itself. */
  windMs: number;
  /** How many nectar trips the site allows, as a multiple of the usual. */
  nearness: number;
  /** What is left for each forager once the site's hives have shared it. */
  forage: Forage[];
  /** The mites that each thousand foragers bring home in a full day's flying. */
  driftingMites: number;
  /** The daughters that a mite raises, as a multiple of a real one's. */
  miteVigour: number;
  /** The drones that a virgin from this hive would meet, worked out only if one flies. */
  drones: () => Congregation;
  /** The keeper has kept the bees at home, whatever the weather. */
  shutIn?: boolean;
}

const USUAL_DRIFT = 0.35;
/** The share of a hive's riding mites that leave for the hives beside it in a full day's flying. */
const YARD_DRIFT = 0.002;

/** After midsummer, other people's colonies fail and are robbed: a few in most years, and many in some. */
function driftFromNeighbours(seed: number, site: Site, beeDay: number, forage: readonly Forage[]): number {
  if (daysAreLengthening(beeDay)) return 0;
  const roll = stream(seed, 'drift', site, yearOf(beeDay)).next();
  const robbing = ramp(sum(forage.map(({ nectar }) => nectar)), 1.2, 0.4);
  const failing = ramp(daylightHours(beeDay), 14.8, 13.5);
  return USUAL_DRIFT * SURROUNDINGS[site].neighbours * (0.3 + 3.5 * roll * roll * roll * roll) * robbing * failing;
}

/** One day's inputs for each colony of a site, in the order given. */
export function inputsFor(
  seed: number,
  site: Site,
  beeDay: number,
  colonies: readonly Colony[],
  plantings: readonly Planting[] = [],
  groves: readonly Grove[] = [],
): DayInputs[] {
  const { crowdedAt, exposure, nearness } = SURROUNDINGS[site];
  const weather = weatherOn(seed, beeDay);
  const foragers = sum(colonies.map(foragersIn));
  const share = crowdedAt / (crowdedAt + foragers);
  const inBloom = withPlantings(withGroves(forageOn(seed, site, beeDay), groves), plantings);
  const forage = inBloom.map((plant) => ({ ...plant, nectar: plant.nectar * share, pollen: plant.pollen * share }));
  const fromAfar = flightShareOf(weather) > 0 ? driftFromNeighbours(seed, site, beeDay, inBloom) : 0;
  const yardMites = sum(colonies.map(({ mitesRiding }) => mitesRiding));
  return colonies.map(({ mitesRiding }, own) => ({
    drones: () => congregationAt(site, colonies.toSpliced(own, 1)),
    beeDay,
    weather,
    windMs: weather.windMs * exposure,
    nearness,
    forage,
    miteVigour: 1,
    driftingMites: fromAfar + (1000 * YARD_DRIFT * (yardMites - mitesRiding)) / Math.max(1000, foragers),
  }));
}
