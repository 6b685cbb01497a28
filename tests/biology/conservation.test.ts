import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#shared/domain/numbers.ts';
import { workersIn } from '#simulation/biology/colony/colony.ts';
import { sugarInCrop } from '#simulation/biology/colony/crop.ts';
import { CELL_POLLEN_MG } from '#simulation/biology/comb/cells.ts';
import { broodIn, censusOf, framesOf } from '#simulation/biology/comb/census.ts';
import {
  colonySchema,
  disturb,
  feed,
  frameSchema,
  moveFrames,
  poison,
  requeen,
  rob,
  treat,
  weatherOn,
  type Frame,
  type Hive,
} from '#simulation/biology/index.ts';
import { newBox } from '#simulation/biology/scenario/yard.ts';
import { STARTS } from '#simulation/biology/start/start-colony.ts';
import { stream } from '#simulation/kernel/random.ts';
import { after, hiveOf, nextDay } from './hives.ts';

/** What is in the hive, plus what has gone out, less what has come in. None of these may ever change. */
function balances({ colony, nest }: Hive) {
  const { ledger, crop } = colony;
  const { movedIn } = ledger;
  const census = censusOf(framesOf(nest));
  const sugarOutMg = ledger.sugarEatenMg + ledger.sugarToWaxMg + ledger.sugarLostMg;
  return {
    sugarMg:
      census.sugarMg + sugarInCrop(colony) + sugarOutMg - ledger.sugarGatheredMg - ledger.sugarFedMg - movedIn.sugarMg,
    waterMg: census.waterMg + crop.waterMg + ledger.waterOutMg - ledger.waterInMg - movedIn.waterMg,
    pollenMg:
      census.beeBread * CELL_POLLEN_MG + crop.pollenMg + ledger.pollenEatenMg - ledger.pollenInMg - movedIn.pollenMg,
    brood: broodIn(census) + sum(Object.values(ledger.broodLost)) + ledger.emerged - ledger.eggsLaid - movedIn.brood,
    adults: workersIn(colony) + colony.drones + sum(Object.values(ledger.adultsLost)) - ledger.emerged - movedIn.adults,
  };
}

/** Puts this in place of the middle frame of the lowest deep. */
function swapIn({ colony, nest }: Hive, frame: Frame | null): Hive {
  const at = nest.boxes.findIndex(({ depth }) => depth === 'deep');
  const box = nest.boxes[at]!;
  const changed = { ...nest, boxes: nest.boxes.with(at, { ...box, frames: box.frames.with(4, frame) }) };
  return { colony: moveFrames(colony, nest, changed), nest: changed };
}

const broodFrom = (beeDay: number, id: string): Frame => ({
  ...hiveOf('nuc', { beeDay }).nest.boxes[0]!.frames[4]!,
  id,
});

const ACTS: Record<string, (hive: Hive) => Hive> = {
  syrup: ({ colony, nest }) => ({ colony: feed(colony, 'thinSyrup', 3000), nest }),
  sugar: ({ colony, nest }) => ({ colony: feed(colony, 'sugar', 3000), nest }),
  patty: ({ colony, nest }) => ({ colony: feed(colony, 'pollenPatty', 450), nest }),
  formic: ({ colony, nest }) => ({ colony: treat(colony, 'formic', colony.today), nest }),
  synthetic: ({ colony, nest }) => ({ colony: treat(colony, 'synthetic', colony.today), nest }),
  open: ({ colony, nest }) => disturb(colony, nest, weatherOn(1, colony.today), colony.today),
  killQueen: ({ colony, nest }) => ({ colony: { ...colony, queen: null }, nest }),
  requeen: ({ colony, nest }) => ({
    colony: requeen(colony, { grade: 'D', stock: 'russian', beeDay: colony.today }),
    nest,
  }),
  reverse: ({ colony, nest }) => ({ colony, nest: { ...nest, boxes: nest.boxes.toReversed() } }),
  mirror: ({ colony, nest }) => ({
    colony,
    nest: { ...nest, boxes: nest.boxes.map((box) => ({ ...box, frames: box.frames.toReversed() })) },
  }),
  superBelow: ({ colony, nest }) => ({
    colony,
    nest: { ...nest, boxes: [newBox(`under${colony.today}`, 'super', 'foundation'), ...nest.boxes] },
  }),
  takeFrame: (hive) => swapIn(hive, null),
  giveBrood: (hive) => swapIn(hive, broodFrom(hive.colony.today, `given${hive.colony.today}`)),
  giveChilledBrood: (hive) => swapIn(hive, broodFrom(hive.colony.today + 362, `cold${hive.colony.today}`)),
  shelter: ({ colony, nest }) => ({ colony, nest: { ...nest, reduced: true, wrapped: true } }),
  robbed: (hive) => rob(hive, [hive.colony], 1, stream(1, 'robbed')).victim,
  robbing: ({ colony, nest }) => ({
    colony: colony.diedOf ? colony : rob(hiveOf('nuc'), [colony], 0.7, stream(1, 'robbing')).raiders[0]!,
    nest,
  }),
  sprayed: ({ colony, nest }) => ({ colony: poison(colony, 1, stream(1, 'sprayed')), nest }),
  lowExcluder: ({ colony, nest }) => ({ colony, nest: { ...nest, excluderAbove: 0 } }),
};

const histories = fc.record({
  start: fc.constantFrom(...STARTS),
  seed: fc.integer({ min: 1, max: 1000 }),
  beeDay: fc.nat(727),
  adults: fc.integer({ min: 500, max: 50_000 }),
  mites: fc.nat(4000),
  acts: fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTS)), fc.integer({ min: 1, max: 50 })), {
    minLength: 4,
    maxLength: 8,
  }),
});

test('bees, sugar, water and pollen balance to the unit, and the hive can be saved, whatever the keeper does', async () => {
  const property = fc.property(histories, ({ start, acts, ...options }) => {
    let hive = hiveOf(start, { ...options, supers: 1 });
    const atFirst = balances(hive);
    for (const [act, days] of acts) {
      hive = after(days, ACTS[act]!(hive), options.seed);
      expect(balances(hive)).toEqual(atFirst);
      expect(colonySchema.parse(JSON.parse(JSON.stringify(hive.colony)))).toEqual(hive.colony);
      for (const { frame } of framesOf(hive.nest)) frameSchema.parse(frame);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test('they balance through swarming, a plague of mites and death', () => {
  const first = hiveOf('overwintered', { beeDay: 40, adults: 45_000, mites: 3000 });
  const last = after(330, first);
  expect(last.colony.swarms).toBeGreaterThan(0);
  expect(last.colony.diedOf).not.toBeNull();
  expect(balances(last)).toEqual(balances(first));
});

test('robbers bring home their share of what leaves the victim’s cells, and of its mites', () => {
  const victim = hiveOf('nuc', { beeDay: 120, mites: 2000 });
  const raider = hiveOf('overwintered', { beeDay: 120, adults: 40_000 });
  const later = rob(victim, [raider.colony], 1, stream(1, 'rob'));
  const home = later.raiders[0]!;
  const stolenMg = censusOf(framesOf(victim.nest)).sugarMg - censusOf(framesOf(later.victim.nest)).sugarMg;
  const broughtMg = sugarInCrop(home) - sugarInCrop(raider.colony);
  expect(stolenMg).toBeGreaterThan(1_000_000);
  expect(broughtMg).toBeGreaterThan(stolenMg / 2);
  expect(broughtMg).toBeLessThan(stolenMg);
  expect(balances(later.victim)).toEqual(balances(victim));
  expect(balances({ ...raider, colony: home })).toEqual(balances(raider));
  expect(home.mitesRiding).toBeGreaterThan(raider.colony.mitesRiding);
  expect(home.ledger.adultsLost.fighting).toBeGreaterThan(0);
});

test('a day changes nothing that it is given, and gives the same result twice', () => {
  const hive = after(70, hiveOf('overwintered', { supers: 2, mites: 500 }));
  const before = JSON.stringify(hive.colony);
  const bytes = ({ nest }: Hive): Buffer =>
    Buffer.concat(
      framesOf(nest).flatMap(({ frame: { cells, ...tallies } }) => [cells, Buffer.from(JSON.stringify(tallies))]),
    );
  const cells = bytes(hive);
  const [once, twice] = [after(8, hive), after(8, hive)];
  expect(JSON.stringify(hive.colony)).toBe(before);
  expect(bytes(hive).equals(cells)).toBe(true);
  expect(twice.colony).toEqual(once.colony);
  expect(bytes(twice).equals(bytes(once))).toBe(true);
});

test('a box that the bees did not touch is the same object the next day', () => {
  const hive = hiveOf('overwintered', { supers: 2 });
  const { boxes } = nextDay(hive).nest;
  expect(boxes[3]).toBe(hive.nest.boxes[3]);
  expect(boxes[1]).not.toBe(hive.nest.boxes[1]);
});
