import { expect, test } from 'vitest';
import { CellLook } from '#shared/domain/comb.ts';
import { sum } from '#shared/domain/numbers.ts';
import { censusOf, framesOf } from '#simulation/biology/comb/census.ts';
import {
  cappedSuperFrame,
  extract,
  faceOf,
  feed,
  honeyIn,
  isDrawn,
  summarise,
  uncap,
  type DayInputs,
  type Hive,
} from '#simulation/biology/index.ts';
import { dayOfDate } from '#simulation/biology/outdoors/year.ts';
import { stream } from '#simulation/kernel/random.ts';
import { after, afterDaysOf, hiveOf } from './hives.ts';

const summaryOf = ({ colony, nest }: Hive) => summarise(colony, nest);
const moisture = ({ grams, waterGrams }: { grams: number; waterGrams: number }): number => (100 * waterGrams) / grams;

const withoutHoney = ({ colony, nest }: Hive): Hive => ({
  colony,
  nest: {
    ...nest,
    boxes: nest.boxes.map((box) => ({ ...box, frames: box.frames.map((frame) => frame && extract(frame).frame) })),
  },
});

test('a capped frame gives its honey at its moisture, a hundredth as much wax, and drawn comb back', () => {
  const frame = cappedSuperFrame('one', 'basswood', 17.4, 0, stream(1));
  const uncapped = uncap(frame);
  const { frame: emptied, honey } = extract(uncapped.frame);
  expect(honey.gramsBySource).toEqual({ basswood: honeyIn(frame).grams });
  expect(honey.grams).toBeGreaterThan(1650);
  expect(moisture(honey)).toBeCloseTo(17.4, 1);
  expect(uncapped.waxGrams / honey.grams).toBeCloseTo(0.01, 2);
  expect([honeyIn(emptied).grams, isDrawn(emptied)]).toEqual([0, true]);
});

test('in the flow, capped frames are dry, open ones are wetter, and both remember their plants', () => {
  const frames = [70, 76, 82, 100].flatMap((day) =>
    after(day, hiveOf('overwintered', { supers: 2 })).nest.boxes[2]!.frames.map((frame) => honeyIn(frame!)),
  );
  const sealed = frames.filter(({ cappedShare }) => cappedShare > 0.98);
  const open = frames.filter(({ cappedShare, grams }) => cappedShare < 0.5 && grams > 300);
  expect(Math.min(sealed.length, open.length)).toBeGreaterThan(3);
  expect(sealed.map(moisture).filter((percent) => percent < 16 || percent > 18.2)).toEqual([]);
  expect(open.map(moisture).filter((percent) => percent < 18.6)).toEqual([]);
  expect(sealed.flatMap(({ gramsBySource }) => Object.keys(gramsBySource))).toContain('whiteClover');
});

test('syrup is stored as syrup', () => {
  const { colony, nest } = hiveOf('overwintered', { beeDay: dayOfDate('08-10'), adults: 25_000 });
  const fed = after(10, { colony: feed(colony, 'thickSyrup', 8000), nest });
  expect(summaryOf(fed).feederGrams).toBe(0);
  expect(sum(framesOf(fed.nest).map(({ frame }) => honeyIn(frame).gramsBySource.syrup ?? 0))).toBeGreaterThan(3000);
});

test('comb is drawn in one patch, only out of sugar coming in', () => {
  const { colony, nest } = hiveOf('package');
  const { looks } = faceOf(after(10, { colony, nest }).nest.boxes[0]!.frames[4]!, 0, 10);
  const drawn = [...looks.keys()].filter((at) => looks[at] !== CellLook.foundation);
  const islands = drawn.filter((at) => [-71, -70, -69, -1, 1, 69, 70, 71].every((step) => !drawn.includes(at + step)));
  expect(drawn.length).toBeGreaterThan(500);
  expect(islands).toEqual([]);

  const nuc = hiveOf('nuc');
  const foundation = (hive: Hive): number => censusOf(framesOf(hive.nest)).foundation;
  expect(foundation(afterDaysOf(10, nuc, () => ({ forage: [] })))).toBe(foundation(nuc));
});

test('without pollen the brood fails, and a patty puts that off', () => {
  const hive = hiveOf('overwintered', { beeDay: 40, adults: 20_000, supers: 1 });
  const noPollen = ({ forage }: DayInputs) => ({ forage: forage.map((plant) => ({ ...plant, pollen: 0 })) });
  const larvae = (from: Hive): number => summaryOf(afterDaysOf(22, from, noPollen)).larvae;
  expect(larvae(hive)).toBeLessThan(summaryOf(after(22, hive)).larvae / 3);
  expect(larvae({ ...hive, colony: feed(hive.colony, 'pollenPatty', 4000) })).toBeGreaterThan(1.5 * larvae(hive));
});

const wintering = (adults: number): Hive => {
  const { colony, nest } = hiveOf('overwintered', { beeDay: dayOfDate('11-15'), adults });
  return { colony: { ...colony, nosema: 0 }, nest };
};

test('a cluster with no honey starves, unless it is given sugar', () => {
  const robbed = withoutHoney(wintering(14_000));
  expect(after(30, robbed).colony.diedOf).toBe('starvation');
  expect(summaryOf(after(30, { ...robbed, colony: feed(robbed.colony, 'sugar', 5000) })).workers).toBeGreaterThan(
    12_000,
  );
});

test('a small cluster dies beside its honey in a winter that a large one survives', () => {
  const [small, large] = [2500, 14_000].map((adults) => summaryOf(after(135, wintering(adults))));
  expect([small!.alive, large!.alive]).toEqual([false, true]);
  expect(small!.honeyGrams).toBeGreaterThan(10_000);
});

test('the cluster climbs through its stores', () => {
  const { colony, nest } = hiveOf('overwintered', { beeDay: dayOfDate('08-10'), adults: 35_000 });
  const fall = after(97, { colony: feed(colony, 'thickSyrup', 15_000), nest });
  const spring = after(110, { ...fall, colony: { ...fall.colony, nosema: 0 } });
  expect(spring.colony.heart.height).toBeGreaterThan(fall.colony.heart.height + 15);
});
