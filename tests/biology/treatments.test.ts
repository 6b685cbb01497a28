import { expect, test } from 'vitest';
import { summarise, treat, type Hive, type Treatment } from '#simulation/biology/index.ts';
import { after, afterDaysOf, hiveOf } from './hives.ts';
import { seeds } from './trials.ts';

const infested = hiveOf('nuc', { beeDay: 50, mites: 1000 });
const treated = ({ colony, nest }: Hive, treatment: Treatment): Hive => ({
  colony: treat(colony, treatment, colony.today),
  nest,
});
const underCaps = ({ colony, nest }: Hive): number => summarise(colony, nest).mitesInBrood;
const atHighOf = (highC: number) => () => ({
  weather: { sky: 'sunny', highC, lowC: highC - 8, rainMm: 0, windMs: 2 } as const,
});

test('formic reaches the mites under caps, and oxalic does not', () => {
  const noRiders = { ...infested, colony: { ...infested.colony, mitesRiding: 0 } };
  const untreated = underCaps(after(1, noRiders));
  expect(underCaps(after(1, treated(noRiders, 'oxalic')))).toBeGreaterThan(0.99 * untreated);
  expect(underCaps(after(1, treated(noRiders, 'formic')))).toBeLessThan(0.87 * untreated);
});

test('formic kills queens only in the heat', () => {
  const queensLost = (highC: number): number =>
    seeds().filter((seed) => !afterDaysOf(3, treated(infested, 'formic'), atHighOf(highC), seed).colony.queen).length;
  expect(queensLost(27)).toBe(0);
  expect(queensLost(35)).toBeGreaterThan(3);
});

test('a course of the synthetic keeps supers off for nine weeks, and breeds resistance', () => {
  const { colony, nest } = after(49, treated(infested, 'synthetic'));
  expect(summarise(colony, nest)).toMatchObject({ treatment: null, supersSafeOn: 50 + 63 });
  expect(colony.resistance).toBeGreaterThan(0.15);
});

test('one dose of oxalic costs few bees, and twenty cost a fifth of them', () => {
  const wintering = hiveOf('overwintered', { beeDay: 240, adults: 15_000, mites: 0 });
  const lostTo = (doses: number): number =>
    Array.from({ length: doses }).reduce<Hive>((hive) => after(1, treated(hive, 'oxalic')), wintering).colony.ledger
      .adultsLost.treatment / 15_000;
  expect(lostTo(1)).toBeLessThan(0.02);
  expect(lostTo(20)).toBeGreaterThan(0.2);
});
