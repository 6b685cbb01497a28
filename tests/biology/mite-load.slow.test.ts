import { expect, test } from 'vitest';
import { mean, shareOf, trial } from './trials.ts';

test('the more mites a colony has in August, the fewer bees it has in April, and the worst mostly die', () => {
  const [clean, heavy, overrun] = [0, 1500, 3000].map((mites) =>
    trial({ start: 'overwintered', date: '08-15', adults: 30_000, mites, days: 236 }).map((run) => run.at(-1)!.workers),
  );
  expect(mean(heavy!)).toBeLessThan(0.7 * mean(clean!));
  expect(mean(overrun!)).toBeLessThan(0.5 * mean(heavy!));
  expect(shareOf(overrun!, (workers) => workers === 0)).toBeGreaterThan(0.5);
});

test('a colony overrun in April collapses before October', () => {
  const runs = trial({ start: 'overwintered', mites: 3000, days: 176 });
  expect(shareOf(runs, (run) => run.at(-1)!.diedOf === 'mites')).toBeGreaterThan(0.75);
});
