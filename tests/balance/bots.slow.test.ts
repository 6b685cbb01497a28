import { expect, test } from 'vitest';
import { FIRST_YEAR } from './targets.ts';
import { mustLoad, trial } from './trial.ts';

test('the careful bot meets the first year’s targets on three seeds', () => {
  const trials = Array.from({ length: 3 }, (_, i) => trial('careful', i + 1, 1));
  const missed = FIRST_YEAR.map((target) => ({ name: target.name, ...target.measure(trials) })).filter(
    ({ holds }) => !holds,
  );
  expect(missed).toEqual([]);
});

test('the neglectful bot loses its bees, and can go on', () => {
  const { years } = trial('neglectful', 1, 3, mustLoad);
  expect(years[0].coloniesLost + years[1].coloniesLost).toBeGreaterThanOrEqual(2);
  expect(years[2].harvestLb).toBeGreaterThan(0);
});

test('the random bot plays three years, and every morning’s game is one that loads', () => {
  const { years, commands } = trial('random', 1, 3, mustLoad);
  expect(years).toHaveLength(3);
  expect(commands.size).toBeGreaterThan(45);
});
