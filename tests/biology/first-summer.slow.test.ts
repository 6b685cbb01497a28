import { expect, test } from 'vitest';
import { honeyIn, summarise, type Hive } from '#simulation/biology/index.ts';
import { dayOfDate } from '#simulation/biology/outdoors/year.ts';
import { after, hiveOf } from './hives.ts';
import { mean, median, seeds, shareOf, trial } from './trials.ts';

function hasCappedSuper({ nest }: Hive): boolean {
  const frames = nest.boxes[2]!.frames.map((frame) => honeyIn(frame!));
  return mean(frames.map(({ grams }) => grams)) > 1400 && mean(frames.map(({ cappedShare }) => cappedShare)) >= 0.8;
}

test.each([1, 2])(
  'the first colony, given %i supers and left alone, nearly always caps one by the end of July',
  (supers) => {
    const capped = shareOf(seeds(), (seed) =>
      hasCappedSuper(after(dayOfDate('07-31'), hiveOf('overwintered', { seed, supers }), seed)),
    );
    expect(capped).toBeGreaterThanOrEqual(0.85);
  },
);

test('the first package nearly always builds up on its can of syrup alone', () => {
  const grown = shareOf(seeds(), (seed) => {
    const { colony, nest } = after(dayOfDate('08-15'), hiveOf('package', { seed }), seed);
    return summarise(colony, nest).workers > 20_000;
  });
  expect(grown).toBeGreaterThanOrEqual(0.85);
});

test('a colony of 3,000 seldom survives winter', () => {
  const alive = shareOf(
    seeds(),
    (seed) =>
      after(160, hiveOf('overwintered', { seed, beeDay: dayOfDate('11-01'), adults: 3000 }), seed).colony.diedOf ===
      null,
  );
  expect(alive).toBeLessThanOrEqual(0.25);
});

test('colonies given no room mostly swarm, and half of those by the middle of June', () => {
  const days = trial({ start: 'overwintered', care: 'none', days: 130 })
    .map((run) => run.findIndex(({ swarms }) => swarms > 0))
    .filter((day) => day >= 0);
  expect(days.length).toBeGreaterThan(15);
  expect(median(days)).toBeGreaterThanOrEqual(dayOfDate('05-15'));
  expect(median(days)).toBeLessThanOrEqual(dayOfDate('06-15'));
});
