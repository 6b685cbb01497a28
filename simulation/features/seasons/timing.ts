import { beeDayOf, dayOfYear, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import type { Source } from '#shared/domain/plants.ts';
import { FLIGHT_SHARE, type Weather } from '#shared/domain/weather.ts';
import { bloomsOf, forageOn, growingSeasonOf, weatherOn } from '../../biology/index.ts';
import { FAIR_DAY } from '../../content/fair.ts';
import type { EventId } from '../../content/quests/events.ts';

/** A bloom is at its height about this many bee days after its first flower. */
const TO_FULL_BLOOM = 7;
/** All the nectar on offer, where 1 is a good flow. */
const FLOW_OVER = 0.5;
const FROST_C = 2;
const BITTER_HIGH_C = -4;

export const bloomOn = (seed: number, source: Source, day: number) =>
  bloomsOf(seed, growingSeasonOf(beeDayOf(day))).find((bloom) => bloom.source === source)!;

type Sign = (seed: number, day: number) => boolean;

const opened =
  (source: Source, beeDaysAgo = 0): Sign =>
  (seed, day) =>
    beeDayOf(day) >= bloomOn(seed, source, day).opensOn + beeDaysAgo;

const weatherIs =
  (fits: (weather: Weather) => boolean): Sign =>
  (seed, day) =>
    fits(weatherOn(seed, beeDayOf(day)));

const isFine = weatherIs(({ sky }) => FLIGHT_SHARE[sky] > 0);

interface Timing {
  /** It comes on the first day of the year between these that shows the sign, or else on the last. */
  between: readonly [from: number, to: number];
  sign: Sign;
}

const inFullBloom =
  (source: Source): Sign =>
  (seed, day) =>
    opened(source, TO_FULL_BLOOM)(seed, day) && isFine(seed, day);

export const TIMINGS: Readonly<Record<EventId, Timing & { days: number }>> = {
  dandelions: {
    between: [dayOfYear('quickening', 10), dayOfYear('greening', 1)],
    sign: inFullBloom('dandelion'),
    days: 14,
  },
  buildup: {
    between: [dayOfYear('quickening', 18), dayOfYear('greening', 7)],
    sign: inFullBloom('fruitBlossom'),
    days: 20,
  },
  swarmSeason: { between: [dayOfYear('greening', 8), dayOfYear('greening', 24)], sign: opened('locust', 4), days: 16 },
  honeyShow: { between: [FAIR_DAY - 6, FAIR_DAY - 6], sign: () => true, days: 6 },
  dearth: {
    between: [dayOfYear('highSun', 14), dayOfYear('fullEarth', 5)],
    sign: (seed, day) => sumOf(forageOn(seed, 'home', beeDayOf(day)), ({ nectar }) => nectar) < FLOW_OVER,
    days: 12,
  },
  goldenrod: {
    between: [dayOfYear('fullEarth', 10), dayOfYear('fullEarth', 24)],
    sign: inFullBloom('goldenrod'),
    days: 12,
  },
  winterPrep: {
    between: [dayOfYear('reaping', 2), dayOfYear('reaping', 11)],
    sign: weatherIs(({ lowC }) => lowC <= FROST_C),
    days: 17,
  },
  winterWatch: {
    between: [dayOfYear('deepcold', 4), dayOfYear('deepcold', 14)],
    sign: weatherIs(({ highC }) => highC <= BITTER_HIGH_C),
    days: 52,
  },
};

/** `year` counts from 0. */
function firstDay(seed: number, year: number, { between: [from, to], sign }: Timing): number {
  let day = year * DAYS_A_YEAR + from;
  while (day < year * DAYS_A_YEAR + to && !sign(seed, day)) day++;
  return day;
}

export const startOf = (seed: number, year: number, id: EventId): number => firstDay(seed, year, TIMINGS[id]);

export const maplesOf = (seed: number, year: number): number =>
  firstDay(seed, year, { between: [dayOfYear('kindlemonth', 8), dayOfYear('kindlemonth', 20)], sign: opened('maple') });

/** A crowded colony brings swarm season on, from this day of the year, whatever the locusts are doing. */
export const EARLIEST_SWARMING = dayOfYear('greening', 1);
