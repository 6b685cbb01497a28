import { describe, expect, test } from 'vitest';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import {
  decisionsIn,
  isOnOffer,
  isReadable,
  lastChance,
  lifeOf,
  recordLife,
  recordSchema,
  rerun,
} from '#simulation/biology/history/index.ts';
import { pack } from '#simulation/biology/history/packing.ts';
import { dayOfDate, disturb, feed, treat, weatherOn, type Hive } from '#simulation/biology/index.ts';
import { newBox } from '#simulation/biology/scenario/yard.ts';
import { stream } from '#simulation/kernel/random.ts';
import { hiveOf } from './hives.ts';

const FIRST = dayOfDate('06-10');
const withBoxes = ({ colony, nest }: Hive, boxes: Hive['nest']['boxes']) => ({ colony, nest: { ...nest, boxes } });

const DEEDS: Record<number, (hive: Hive) => Hive> = {
  2: ({ colony, nest }) => disturb(colony, nest, weatherOn(1, colony.today), colony.today),
  4: (hive) => withBoxes(hive, [...hive.nest.boxes, newBox('super', 'super', 'drawn')]),
  9: (hive) => ({ ...hive, colony: feed(hive.colony, 'thinSyrup', 2000) }),
  22: (hive) => withBoxes(hive, hive.nest.boxes.slice(0, 2)),
  23: (hive) => ({ ...hive, colony: treat(hive.colony, 'formic', hive.colony.today) }),
};

const { record, hive } = recordLife(
  { id: 'a', seed: 1, site: 'home' },
  hiveOf('overwintered', { beeDay: FIRST, adults: 30_000, mites: 900 }),
  35,
  (found) => DEEDS[found.colony.today - FIRST]?.(found) ?? found,
);
const { rows, deeds } = lifeOf(record);
const deed = (kind: string) => deeds.find((each) => each.kind === kind)!;

test('the keeper’s deeds are worked out from what they changed', () => {
  expect(deeds.map(({ day, kind, what }) => [day - FIRST, kind, what])).toEqual([
    [2, 'inspect', undefined],
    [4, 'addBox', 'super'],
    [9, 'feed', 'thinSyrup'],
    [22, 'takeHoney', undefined],
    [23, 'treat', 'formic'],
  ]);
  expect(deed('feed').amount).toBe(2000);
  expect(deed('takeHoney').amount).toBeGreaterThan(GRAMS_A_POUND);
});

test('a rerun with nothing changed is history', () => {
  const again = rerun(record, null);
  expect(rows).toHaveLength(35);
  expect(again.rows).toEqual(rows);
  expect(Buffer.from(pack(again.hive!.colony)).equals(pack(hive.colony))).toBe(true);
  expect(Buffer.from(pack(again.hive!.nest.boxes)).equals(pack(hive.nest.boxes))).toBe(true);
});

describe('a change', () => {
  test('leaves the days before it alone', () => {
    const untreated = rerun(record, { kind: 'skip', deed: deed('treat') });
    expect(untreated.rows.slice(0, 23)).toEqual(rows.slice(0, 23));
    expect(untreated.rows.at(-1)!.mites).toBeGreaterThan(2 * rows.at(-1)!.mites);
    expect(untreated.deeds.map(({ kind }) => kind)).not.toContain('treat');
  });

  test('can leave the honey on, or never give the super', () => {
    expect(rerun(record, { kind: 'skip', deed: deed('takeHoney') }).hive!.nest.boxes).toHaveLength(3);
    const until = FIRST + 10;
    expect(rerun(record, { kind: 'skip', deed: deed('addBox') }, { until }).hive!.nest.boxes).toHaveLength(2);
    const later = { kind: 'shift', deed: deed('addBox'), weeks: 1 } as const;
    expect([10, 12, 23].map((days) => rerun(record, later, { until: FIRST + days }).hive!.nest.boxes.length)).toEqual([
      2, 3, 2,
    ]);
  });

  test('is on offer only within the record, and in its season', () => {
    const offered = decisionsIn(record);
    expect(isOnOffer(offered, { kind: 'shift', deed: deed('treat'), weeks: -3 })).toBe(true);
    expect(isOnOffer(offered, { kind: 'shift', deed: deed('treat'), weeks: -4 })).toBe(false);
    expect(isOnOffer(offered, { kind: 'skip', deed: deed('inspect') })).toBe(false);
    expect(offered.remedies.map(({ remedy }) => remedy)).not.toContain('wrap');
  });
});

describe('damaged bytes', () => {
  const [chapter] = record.chapters;
  const having = (part: object) => recordSchema.parse({ ...record, chapters: [{ ...chapter, ...part }] });

  test.each([
    ['a page cut short', { pages: [{ bytes: chapter!.pages[0]!.bytes.slice(0, -9) }] }],
    ['no pages', { pages: [] }],
    ['an empty checkpoint', { checkpoint: { bytes: new Uint8Array() } }],
    ['a checkpoint that claims gigabytes', { checkpoint: { bytes: new Uint8Array(40).fill(255) } }],
    ['a checkpoint of something else', { checkpoint: { bytes: pack({ colony: 1 }) } }],
  ])('are found out: %s', (_name, part) => {
    const damaged = having(part);
    expect([isReadable(record), isReadable(damaged)]).toEqual([true, false]);
    expect(rerun(damaged, null)).toMatchObject({ rows: [], deeds: [], diedOn: null, hive: null });
    expect(decisionsIn(damaged)).toEqual({ deeds: [], remedies: [] });
    expect(lastChance({ ...damaged, diedOn: damaged.until - 1 })).toBeNull();
  });

  test('never throw, wherever they lie', () => {
    const random = stream(1, 'damage');
    for (let i = 0; i < 12; i++) {
      const bytes = chapter!.pages[0]!.bytes.slice();
      bytes[random.int(0, 1500)] = random.int(0, 255);
      const damaged = having({ pages: chapter!.pages.with(0, { bytes }) });
      expect([0, 35]).toContain(lifeOf(damaged).rows.length);
      expect([0, 5]).toContain(rerun(damaged, null, { until: FIRST + 5 }).rows.length);
    }
  });
});
