import { expect, test } from 'vitest';
import { mustLoad, trial } from './trial.ts';

test('a bot plays the same game from the same seed, and its money adds up', () => {
  const first = trial('neglectful', 3, 1, mustLoad);
  expect(trial('neglectful', 3, 1).stateHash).toBe(first.stateHash);
  const [{ cashEnd, income, harvestLb }] = first.years;
  expect(harvestLb).toBeGreaterThan(10);
  expect(cashEnd).toBeCloseTo(500 + income.honey, 2);
});
