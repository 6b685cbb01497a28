import { expect, test } from 'vitest';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Remedy } from '#shared/domain/history.ts';
import {
  decisionsIn,
  horizonOf,
  lastChance,
  lifeOf,
  recordLife,
  rerun,
  type ColonyRecord,
} from '#simulation/biology/history/index.ts';
import { isSaved } from '#simulation/biology/history/last-chance.ts';
import { dayOfDate, extract, treat, type Hive } from '#simulation/biology/index.ts';
import { keepHive } from '#simulation/biology/scenario/husbandry.ts';
import { withEachFrame } from '#simulation/biology/history/nest-edits.ts';
import { cared } from '../support/kept-hive.ts';
import { hiveOf } from './hives.ts';

const on = (date: string) => BEE_DAYS_A_YEAR + dayOfDate(date);
const kept = (hive: Hive, seed: number): Hive =>
  hive.colony.today % 7 ? hive : keepHive({ ...hive, harvestedGrams: 0, fedGrams: 0 }, seed);
const life = (seed: number, start: Hive, keeper?: (hive: Hive) => Hive) =>
  recordLife({ id: 'a', seed, site: 'home' }, start, 420, keeper).record;

/** Every one of these remedies, in every later week, is tried by a rerun of its own. */
function expectLastChance(record: ColonyRecord, fitting: Remedy[]) {
  const chance = lastChance(record)!;
  const saves = (remedy: Remedy, day: number) => isSaved(rerun(record, { kind: 'add', remedy, day }).hive!);
  expect(fitting).toContain(chance.remedy);
  expect(chance.until).toBe(horizonOf(record));
  expect(saves(chance.remedy, chance.day)).toBe(true);
  const later = decisionsIn(record, { from: chance.day + 1 })
    .remedies.filter(({ remedy }) => fitting.includes(remedy))
    .flatMap(({ remedy, days }) => days.map((day) => ({ remedy, day })));
  expect(later.filter(({ remedy, day }) => saves(remedy, day))).toEqual([]);
  return chance;
}

test('a colony treated too late dies of mites, and lives if treated three weeks sooner', () => {
  const seed = 3;
  const start = hiveOf('overwintered', { seed, beeDay: on('07-01'), adults: 30_000, mites: 2500 });
  const record = life(seed, start, (hive) =>
    hive.colony.today === on('10-25')
      ? { ...hive, colony: treat(hive.colony, 'synthetic', on('10-25')) }
      : kept(hive, seed),
  );
  expect(record.diedOn).not.toBeNull();
  const { rows, deeds } = lifeOf(record);
  expect(rows.some(({ signs }) => signs.includes('manyMites') && signs.includes('crawlers'))).toBe(true);
  const sooner = rerun(record, { kind: 'shift', deed: deeds.find(({ kind }) => kind === 'treat')!, weeks: -3 });
  expect(sooner.diedOn).toBeNull();
  expect(sooner.rows.at(-1)!.day).toBe(BEE_DAYS_A_YEAR + on('05-01') - 1);
  expectLastChance(record, ['oxalic', 'formic', 'synthetic']);
});

test('a starved colony could have been fed until near the end', () => {
  const { colony, nest } = hiveOf('overwintered', { beeDay: on('02-15'), adults: 14_000 });
  const record = life(1, {
    colony,
    nest: withEachFrame(nest, (frame) => (frame.id.endsWith('4') ? frame : extract(frame).frame)),
  });
  expect(record.diedOn! - expectLastChance(record, ['syrup', 'sugar']).day).toBeLessThan(28);
});

test('a colony that loses its queen in November has no last chance after it', () => {
  const { colony, nest } = hiveOf('overwintered', { beeDay: on('11-20'), adults: 5000 });
  const record = life(1, { colony: { ...colony, queen: null }, nest }, (hive) => ({
    ...hive,
    nest: withEachFrame(hive.nest, (frame) => (frame.queenCells.length > 0 ? { ...frame, queenCells: [] } : frame)),
  }));
  expect(record.diedOn).not.toBeNull();
  expect(lastChance(record)).toBeNull();
});

test('a record keeps this bee year and the last, in under half a megabyte', () => {
  const start = hiveOf('overwintered', { supers: 2 });
  const { record } = recordLife({ id: 'a', seed: 2, site: 'home' }, start, 735, cared);
  expect([record.diedOn, record.from, record.until]).toEqual([null, BEE_DAYS_A_YEAR, 735]);
  const kept = record.chapters.flatMap(({ checkpoint, pages }) => [checkpoint, ...pages]);
  expect(kept.reduce((all, { bytes }) => all + bytes.length, 0)).toBeLessThan(500_000);
  const from = 2 * BEE_DAYS_A_YEAR;
  expect(rerun(record, null, { from }).rows).toEqual(lifeOf(record).rows.filter(({ day }) => day >= from));
});
