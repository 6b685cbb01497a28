import { clamp } from '#shared/domain/numbers.ts';
import { FLIGHT_SHARE, type Sky, type Weather } from '#shared/domain/weather.ts';
import { stream, type Random } from '../../kernel/random.ts';
import { bell, between } from '../numbers.ts';
import { LIGHT_RAIN_MM, NORMALS } from './climate.ts';
import { dayOfYear, yearOf } from './year.ts';

const RAINY_ABOVE_MM = 5;
const COLD_UP_TO_C = 12;
const WINDY_FROM_MS = 6;
const GROUNDED_ABOVE_MS = 9;
const MILD_FIRST_DAYS = 7;

/** How much of yesterday's warmth or chill is left today. This is what makes heat waves and cold snaps. */
const PERSISTENCE = 0.68;
/** The part of the spread in temperature that belongs to the whole season. */
const SEASON_PART = 0.25;
const SEASON_DAYS = 91;

const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;

function describe(highC: number, lowC: number, rainMm: number, windMs: number, cloudy: boolean): Weather {
  const day = { highC: tenths(highC), lowC: tenths(lowC), rainMm: tenths(rainMm), windMs: tenths(windMs) };
  let sky: Sky = cloudy || day.rainMm > 0 ? 'overcast' : 'sunny';
  if (day.windMs >= WINDY_FROM_MS) sky = 'windy';
  if (day.highC <= COLD_UP_TO_C) sky = 'cold';
  if (day.rainMm > RAINY_ABOVE_MM) sky = 'rainy';
  return { sky, ...day };
}

function rainfall(normal: (typeof NORMALS)[number], random: Random): number {
  if (!random.chance(normal.soakingIfWet)) return LIGHT_RAIN_MM + between(-2, 2, random);
  const roll = random.next();
  return RAINY_ABOVE_MM + 0.1 + 4 * roll * roll * roll * (normal.soakingMm - RAINY_ABOVE_MM);
}

function rollYear(seed: number, year: number): Weather[] {
  const random = stream(seed, 'weather', year);
  let swing = bell(random);
  let seasonWarmth = 0;
  let seasonWetness = 1;
  let wet = false;
  return NORMALS.map((normal, day) => {
    if (day % SEASON_DAYS === 0) {
      seasonWarmth = bell(random);
      seasonWetness = between(0.72, 1.28, random);
    }
    swing = PERSISTENCE * swing + Math.sqrt(1 - PERSISTENCE * PERSISTENCE) * bell(random);
    wet = random.chance(seasonWetness * (wet ? normal.wetAfterWet : normal.wetAfterDry));
    const warmth = normal.spreadC * (SEASON_PART * seasonWarmth + Math.sqrt(1 - SEASON_PART * SEASON_PART) * swing);
    const cloudy = wet || random.chance(0.2);
    // Rain cools the afternoon, and cloud keeps the night warm.
    const highC = normal.highC + warmth + (wet ? -1.8 : 0.6);
    const lowC = Math.min(highC - 3, normal.lowC + 0.8 * warmth + (cloudy ? 1.5 : -1) + bell(random));
    const gusts = random.next();
    const windMs = 1.5 + 2.5 * random.next() + gusts * gusts * gusts * (2.5 + 0.5 * normal.spreadC);
    if (year === 0 && day < MILD_FIRST_DAYS) {
      return describe(clamp(highC + 3, 17, 23), clamp(lowC + 2, 6, 11), 0, Math.min(windMs, 4), cloudy && day > 1);
    }
    return describe(highC, lowC, wet ? rainfall(normal, random) : 0, windMs, cloudy);
  });
}

/** Each day follows from the one before, so a year is rolled whole and the latest is kept. */
let latest = { seed: 0, year: 0, days: [] as Weather[] };

export function weatherOn(seed: number, beeDay: number): Weather {
  const year = yearOf(beeDay);
  if (latest.seed !== seed || latest.year !== year || latest.days.length === 0) {
    latest = { seed, year, days: rollYear(seed, year) };
  }
  return { ...latest.days[dayOfYear(beeDay)]! };
}

/** The forecast given on `beeDay`. The further off the day, the more often its rain is missed or made up. */
export function forecastOf(seed: number, beeDay: number, daysAhead: number): Weather {
  const truth = weatherOn(seed, beeDay + daysAhead);
  if (daysAhead <= 0 || beeDay + daysAhead < MILD_FIRST_DAYS) return truth;
  const random = stream(seed, 'forecast', beeDay, daysAhead);
  const doubt = Math.sqrt(daysAhead);
  const errorC = 1.2 * doubt * bell(random);
  const wrong = random.chance(Math.min(0.5, (truth.rainMm > 0 ? 0.15 : 0.05) * doubt));
  const wrongRainMm = truth.rainMm > 0 ? 0 : rainfall(NORMALS[dayOfYear(beeDay + daysAhead)]!, random);
  const windMs = Math.max(0, truth.windMs + 0.4 * doubt * bell(random));
  return describe(
    truth.highC + errorC,
    truth.lowC + errorC,
    wrong ? wrongRainMm : truth.rainMm,
    windMs,
    truth.sky !== 'sunny',
  );
}

export const flightShareOf = ({ sky, windMs }: Weather): number => (windMs > GROUNDED_ABOVE_MS ? 0 : FLIGHT_SHARE[sky]);
