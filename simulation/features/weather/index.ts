import { z } from 'zod';
import { beeDayOf, dateOf } from '#shared/domain/calendar.ts';
import { hasSnowCover, isFreezing, isRaining, SKIES, type Weather } from '#shared/domain/weather.ts';
import { forecastOf, weatherOn } from '../../biology/index.ts';
import { defineSlice, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import { snowAfter } from './snow.ts';

const FORECAST_DAYS = 3;
/** The share of the puddles that last a night. */
const LEFT_BY_MORNING = 0.35;

const weatherSchema = z.object({
  sky: z.enum(SKIES),
  highC: z.number(),
  lowC: z.number(),
  rainMm: z.number(),
  windMs: z.number(),
});

/** Today's weather, then the forecast. What the player has been told is kept, so that it cannot change under them. */
const slice = defineSlice(
  'weather',
  z.object({
    days: z.array(weatherSchema).length(1 + FORECAST_DAYS),
    snowCm: z.number().min(0),
    wetMm: z.int().min(0),
  }),
  {
    days: [],
    snowCm: 0,
    wetMm: 0,
  },
);

export const weatherNow = (game: Reader): Weather => game.read(slice).days[0]!;

export const snowCmNow = (game: Reader): number => game.read(slice).snowCm;

export const wetMmNow = (game: Reader): number => game.read(slice).wetMm;

export const forecastNow = (game: Reader): { day: number; weather: Weather }[] =>
  game
    .read(slice)
    .days.map((weather, ahead) => ({ day: today(game) + ahead, weather }))
    .slice(1);

/** Outside winter the ground is too warm for snow to lie. */
function snowByMorning(game: Reader): number {
  if (dateOf(today(game)).season !== 'winter') return 0;
  const first = beeDayOf(today(game) - 1) + 1;
  const passed = Array.from({ length: beeDayNow(game) + 1 - first }, (_, i) => weatherOn(game.seed, first + i));
  return passed.reduce(snowAfter, snowCmNow(game));
}

export function rollWeather(game: Writer): void {
  const beeDay = beeDayNow(game);
  const ahead = Array.from({ length: FORECAST_DAYS }, (_, i) =>
    forecastOf(game.seed, beeDay, beeDayOf(today(game) + i + 1) - beeDay),
  );
  game.edit(slice).days = [weatherOn(game.seed, beeDay), ...ahead];
  game.edit(slice).snowCm = snowByMorning(game);
  const now = weatherNow(game);
  const standingMm = Math.floor(wetMmNow(game) * LEFT_BY_MORNING + (isRaining(now) ? now.rainMm : 0));
  game.edit(slice).wetMm = isFreezing(now) || hasSnowCover(snowCmNow(game)) ? 0 : standingMm;
}

export function setWeather(game: Writer, now: Weather): void {
  game.edit(slice).days[0] = now;
}

export const weather: Feature = { slices: [slice], begin: rollWeather };
