import { expect, test } from 'vitest';
import type { Hive, Nest } from '#simulation/biology/index.ts';
import { after, afterDaysOf, hiveOf } from './hives.ts';

const dressed = ({ colony, nest }: Hive, dress: Partial<Nest>): Hive => ({ colony, nest: { ...nest, ...dress } });
const gathered = (hive: Hive): number => after(10, hive).colony.ledger.sugarGatheredMg;

test('a wrap saves more winter honey than a reducer, and both save some', () => {
  const hive = hiveOf('overwintered', { beeDay: 240, adults: 12_000 });
  const eaten = (dress: Partial<Nest>) => after(50, dressed(hive, dress)).colony.ledger.sugarEatenMg;
  expect(eaten({ reduced: true })).toBeLessThan(eaten({}));
  expect(eaten({ wrapped: true })).toBeLessThan(eaten({ reduced: true }));
  expect(eaten({ wrapped: true })).toBeGreaterThan(0.7 * eaten({}));
});

test('in a flow a reducer costs a strong colony nectar, and a small one none', () => {
  const kept = (hive: Hive) => gathered(dressed(hive, { reduced: true })) / gathered(hive);
  expect(kept(hiveOf('overwintered', { beeDay: 70, adults: 45_000, supers: 2 }))).toBeLessThan(0.85);
  expect(kept(hiveOf('overwintered', { beeDay: 70, adults: 4000, supers: 2 }))).toBeGreaterThan(0.97);
});

test('a wrap left on in summer keeps foragers at home', () => {
  const hive = hiveOf('overwintered', { beeDay: 70, adults: 30_000, supers: 2 });
  expect(gathered(dressed(hive, { wrapped: true }))).toBeLessThan(0.9 * gathered(hive));
});

test('fewer mites drift in through a reducer', () => {
  const hive = hiveOf('overwintered', { beeDay: 130, adults: 30_000, mites: 0 });
  const mites = (start: Hive) => afterDaysOf(5, start, () => ({ driftingMites: 40 })).colony.mitesRiding;
  expect(mites(dressed(hive, { reduced: true }))).toBeLessThan(0.65 * mites(hive));
});
