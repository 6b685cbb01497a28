import { expect, test } from 'vitest';
import { statusView, type StatusView } from '#shared/contracts/status.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { isFreezing, isRaining, type Weather } from '#shared/domain/weather.ts';
import { snowAfter } from '#simulation/features/weather/snow.ts';
import { Player } from '../support/player.ts';

const day = (highC: number, rainMm: number): Weather => ({ sky: 'cold', highC, lowC: highC - 9, rainMm, windMs: 3 });

test('snow builds while it freezes, and goes faster in a wet thaw than a dry one', () => {
  const deep = [day(-3, 6), day(-8, 0), day(-2, 9)].reduce(snowAfter, 0);
  expect(deep).toBeGreaterThan(12);
  expect(snowAfter(deep, day(8, 0))).toBeLessThan(deep - 3);
  expect(snowAfter(deep, day(8, 10))).toBeLessThan(snowAfter(deep, day(8, 0)));
  expect(snowAfter(0, day(8, 10))).toBe(0);
});

test('a year has puddles after rain, snowy and bare winter days, and no snow in spring', () => {
  const player = new Player().restTo(150);
  const days: StatusView[] = [];
  while (player.status.day < 226) {
    player.rest('tomorrow');
    days.push(player.see(statusView));
  }
  const looksIn = (month: string) =>
    new Set(
      days.filter((one) => dateOf(one.day).month === month).map((one) => scenerySeason(dateOf(one.day), one.snowCm)),
    );
  expect(looksIn('deepcold')).toEqual(new Set(['winter', 'bare']));
  expect(looksIn('kindlemonth')).toEqual(new Set(['winter', 'bare']));
  expect(days.at(-1)!.snowCm).toBe(0);
  const soaked = days.filter(({ weather, snowCm }) => isRaining(weather) && snowCm === 0);
  expect(soaked.length).toBeGreaterThan(0);
  expect(soaked.filter(({ wetMm }) => wetMm === 0)).toEqual([]);
  expect(days.filter(({ weather, wetMm }) => isFreezing(weather) && wetMm > 0)).toEqual([]);
});
