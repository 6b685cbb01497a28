import { ramp } from '#shared/domain/numbers.ts';
import type { Weather } from '#shared/domain/weather.ts';
import { stream, type Random } from '../../kernel/random.ts';
import type { Colony } from '../colony/colony.ts';
import type { Grade, Queen } from '../colony/queens.ts';
import { SURROUNDINGS, type Site } from '../outdoors/sites.ts';
import { flightShareOf } from '../outdoors/weather.ts';
import { daylightHours, daysAreLengthening } from '../outdoors/year.ts';
import { blend, vary, WILD, type Traits } from './traits.ts';

const MATING_WEATHER_C = 19;
const LOST_ON_HER_FLIGHTS = 0.1;
const TOO_OLD_TO_MATE = 28;
/** The drones of other people's bees that come to a congregation, where there are the usual number of neighbours. */
const WILD_DRONES = 1500;
/** A queen who met too few drones runs out in her second or third summer. */
const POORLY_STOCKED_DAYS = [380, 800] as const;
const STUNTED_BY_POOR_MATING = 0.35;
const GRADE_BELOW: Readonly<Record<Grade, Grade>> = { S: 'A', A: 'B', B: 'C', C: 'D', D: 'D', F: 'F' };

/** The drones that gather in the air near a site. */
export interface Congregation {
  site: Site;
  traits: Traits;
  /** The share of them that come from the keeper's hives. */
  kept: number;
}

/** A drone has no father, so he carries his mother's traits alone. */
export function congregationAt(site: Site, colonies: readonly Colony[]): Congregation {
  const wild = WILD_DRONES * SURROUNDINGS[site].neighbours;
  let [traits, all] = [WILD, wild];
  for (const { drones, lineage } of colonies) {
    all += drones;
    traits = blend(traits, lineage.mother.genes, drones / all);
  }
  return { site, traits, kept: 1 - wild / all };
}

/** The countryside's drones fly from when the first of spring mature until they are turned out in the fall. */
export const dronesAreFlying = (beeDay: number): boolean =>
  daylightHours(beeDay) > (daysAreLengthening(beeDay) ? 13.4 : 11.7);

const isMatingWeather = (weather: Weather, beeDay: number): boolean =>
  flightShareOf(weather) >= 0.5 && weather.highC >= MATING_WEATHER_C && dronesAreFlying(beeDay);

/** The site's own figure holds on a warm day in high season. The keeper's drones make up some of what is lacking. */
function chanceOfMatingWell({ site, kept }: Congregation, weather: Weather, beeDay: number): number {
  const season = 0.7 + 0.3 * ramp(daylightHours(beeDay), daysAreLengthening(beeDay) ? 13.4 : 11.7, 14);
  const warmth = 0.8 + 0.2 * ramp(weather.highC, MATING_WEATHER_C, 23);
  const here = SURROUNDINGS[site].mating * season * warmth;
  return here + (1 - here) * 0.4 * kept;
}

/** A stream of a queen's own, so that what she inherits takes one draw from her colony's day. */
export const streamFrom = (roll: number): Random => stream(Math.floor(roll * 0x7fff_ffff), 'queen');

/** One day in a virgin's life. She waits, or comes home mated, or is lost, or grows too old and lays only drones. */
export function matingFlight(
  queen: Queen,
  drones: Congregation,
  weather: Weather,
  beeDay: number,
  random: Random,
): Queen | null {
  const morrow = beeDay + 1;
  if (queen.state !== 'virgin' || morrow < queen.readyOn) return queen;
  if (morrow - queen.bornOn > TOO_OLD_TO_MATE)
    return { ...queen, grade: 'F', state: 'laying', readyOn: morrow, spentOn: queen.bornOn };
  if (!isMatingWeather(weather, beeDay)) return queen;
  const roll = random.next();
  if (roll < LOST_ON_HER_FLIGHTS) return null;
  const luck = streamFrom(roll);
  const mated: Queen = {
    ...queen,
    state: 'mated',
    readyOn: morrow + random.int(2, 4),
    // She takes a dozen or more, so their mean is near the congregation's.
    mates: vary(drones.traits, 0.3, luck),
    matedAt: drones.site,
  };
  if (luck.chance(chanceOfMatingWell(drones, weather, beeDay))) return mated;
  return luck.chance(STUNTED_BY_POOR_MATING)
    ? { ...mated, grade: GRADE_BELOW[queen.grade] }
    : { ...mated, spentOn: morrow + luck.int(...POORLY_STOCKED_DAYS) };
}
