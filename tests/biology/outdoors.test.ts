import { expect, test } from 'vitest';
import { sum } from '#shared/domain/numbers.ts';
import { forageOn, forecastOf, inputsFor, weatherOn } from '#simulation/biology/index.ts';
import { dayOfDate } from '#simulation/biology/outdoors/year.ts';
import { hiveOf } from './hives.ts';
import { mean, seeds, shareOf } from './trials.ts';

const days = (count: number, from = 0): number[] => Array.from({ length: count }, (_, day) => from + day);

test('the first week is dry, mild and fit to fly for every seed', () => {
  const week = seeds(200).flatMap((seed) => days(7).map((day) => weatherOn(seed, day)));
  expect(
    week.filter(({ sky, rainMm, highC }) => !['sunny', 'overcast'].includes(sky) || rainMm > 0 || highC < 15),
  ).toEqual([]);
});

test('a day’s weather does not depend on what was asked before', () => {
  const first = weatherOn(5, 400);
  weatherOn(6, 20);
  expect(weatherOn(5, 400)).toEqual(first);
  expect(weatherOn(6, 400)).not.toEqual(first);
});

test('July is as hot and as wet as at Ames, and its rain comes in spells', () => {
  const julys = seeds(100).map((seed) => days(28, dayOfDate('07-01')).map((day) => weatherOn(seed, day)));
  const afterWet = julys.flatMap((july) => july.filter((_, day) => (july[day - 1]?.rainMm ?? 0) > 0));
  expect(Math.abs(mean(julys.flat().map(({ highC }) => highC)) - 28.7)).toBeLessThan(0.7);
  expect(Math.abs(mean(julys.map((july) => sum(july.map(({ rainMm }) => rainMm)))) - 83)).toBeLessThan(12);
  expect(shareOf(afterWet, ({ rainMm }) => rainMm > 0)).toBeGreaterThan(0.34);
});

test('the forecast is mostly right, and worse for the third day than the first', () => {
  const right = (ahead: number): number =>
    shareOf(days(2000), (day) => forecastOf(1, day, ahead).sky === weatherOn(1, day + ahead).sky);
  expect(right(1)).toBeLessThan(0.95);
  expect(right(3)).toBeLessThan(right(1));
  expect(right(3)).toBeGreaterThan(0.65);
});

test('plants bloom in their seasons and nothing blooms in winter', () => {
  const inBloom = (date: string) => forageOn(1, 'home', dayOfDate(date)).map(({ source }) => source);
  expect(inBloom('05-05')).toContain('dandelion');
  expect(inBloom('09-15')).toEqual(['wildflower', 'goldenrod', 'aster']);
  expect(inBloom('01-15')).toEqual([]);
});

test('the hives of a site share its forage, and one hive’s mites drift to the next', () => {
  const [clean, infested] = [0, 5000].map((mites) => hiveOf('package', { beeDay: 60, adults: 40_000, mites }).colony);
  const nectar = (hives: number): number =>
    sum(
      inputsFor(
        1,
        'home',
        60,
        days(hives).map(() => clean!),
      )[0]!.forage.map((plant) => plant.nectar),
    );
  expect(nectar(30)).toBeLessThan(0.7 * nectar(1));
  const [toClean, toInfested] = inputsFor(1, 'home', 60, [clean!, infested!]);
  expect(toClean!.driftingMites).toBeGreaterThan(toInfested!.driftingMites);
});
