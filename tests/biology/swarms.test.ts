import { expect, test } from 'vitest';
import { sum } from '#shared/domain/numbers.ts';
import { censusOf, framesOf } from '#simulation/biology/comb/census.ts';
import {
  beesOn,
  castSwarm,
  cutCells,
  leaderIn,
  seenFromBelow,
  settleSwarm,
  summarise,
  swarmCellAges,
  type Hive,
} from '#simulation/biology/index.ts';
import { newBox } from '#simulation/biology/scenario/yard.ts';
import { stream } from '#simulation/kernel/random.ts';
import { after, hiveOf, nextDay } from './hives.ts';

const summaryOf = ({ colony, nest }: Hive) => summarise(colony, nest);

/** Null if it has not happened in time. */
function until(holds: (hive: Hive) => boolean, from: Hive, mostDays: number, seed = 1) {
  let hive = from;
  for (let day = 0; day < mostDays && !holds(hive); day++) hive = nextDay(hive, seed);
  return holds(hive) ? hive : null;
}

const crowded = (seed = 1) => hiveOf('overwintered', { beeDay: 40, adults: 45_000, seed });
const hasCells = (hive: Hive) => swarmCellAges(hive).length > 0;
const ready = (seed = 1) => until((hive) => leaderIn(hive) === 'mother', crowded(seed), 60, seed)!;

function cutAllBut(spared: number, from: Hive) {
  const cells = framesOf(from.nest).flatMap(({ frame }) =>
    frame.queenCells.filter(({ opened }) => !opened).map(({ cell }) => ({ id: frame.id, cell })),
  );
  return cells.slice(spared).reduce((hive, { id, cell }) => cutCells(hive, id, [cell]), from);
}

test('a colony that is filling up builds cups, and later cells, that show from below', () => {
  const seen = ({ colony, nest }: Hive) =>
    seenFromBelow(
      framesOf(nest).map(({ frame }) => frame),
      colony.today,
    );
  const cupped = until((hive) => seen(hive) === 'cups', hiveOf('overwintered'), 70)!;
  expect(hasCells(cupped)).toBe(false);
  expect(seen(ready())).toBe('cells');
});

test('drones crowd the combs of a colony with swarm cells', () => {
  const hive = ready();
  const shown = ({ colony, nest }: Hive) =>
    sum(
      framesOf(nest).flatMap((_, i) =>
        ([0, 1] as const).map((side) => beesOn(colony, nest, Math.floor(i / 10), i % 10, side).drones),
      ),
    );
  expect(hive.colony.drones).toBeGreaterThan(100);
  expect(shown(hive) / shown(cutAllBut(0, hive))).toBeCloseTo(2.5, 0);
});

test('what a swarm takes is what the hive loses', () => {
  const hive = ready();
  const { swarm, ...left } = castSwarm(hive, true, stream(1, 'cast'));
  const [before, now] = [summaryOf(hive), summaryOf(left)];
  expect(swarm.queen).toBe(hive.colony.queen);
  expect(now.queen).toBeNull();
  expect([swarm.workers, swarm.drones, swarm.mitesRiding]).toEqual([
    before.workers - now.workers,
    before.drones - now.drones,
    before.mitesRiding - now.mitesRiding,
  ]);
  expect(sum(swarm.crop.sugarMg)).toBe(left.colony.ledger.sugarLostMg - hive.colony.ledger.sugarLostMg);
  expect(before.honeyGrams - now.honeyGrams).toBeGreaterThan(800);
});

test('the parent is laying again three to five weeks after its cells were begun, unless the virgin is lost', () => {
  const weeks = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const swarmed = until(({ colony }) => colony.swarms > 0, crowded(seed), 70, seed)!;
    const laying = until(({ colony }) => colony.queen?.state === 'laying', swarmed, 45, seed);
    return laying ? (laying.colony.today - swarmed.colony.today + swarmCellAges(swarmed)[0]!) / 7 : [];
  });
  expect(weeks.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...weeks)).toBeGreaterThanOrEqual(3);
  expect(Math.max(...weeks)).toBeLessThanOrEqual(5);
});

test('cutting every cell puts a swarm off, but they start again, and one missed cell is enough', () => {
  const hive = ready();
  const cut = cutAllBut(0, hive);
  expect(after(8, cut).colony.swarms).toBe(0);
  expect(until(hasCells, cut, 8)).not.toBeNull();
  expect(after(7, cutAllBut(1, hive)).colony.swarms).toBe(1);
});

test('cutting every cell once the queen and her last young larvae have gone leaves no hope', () => {
  const cut = cutAllBut(0, after(5, castSwarm(ready(), true, stream(1, 'cast'))));
  expect(summaryOf(after(20, cut))).toMatchObject({ queen: null, queenCells: 0, eggs: 0 });
});

test('in its first three days a swarm draws more comb than the same bees would otherwise', () => {
  const hive = ready();
  const { swarm } = castSwarm(hive, true, stream(1, 'cast'));
  const nest = { boxes: ['lower', 'upper'].map((id) => newBox(id, 'deep', 'foundation')), excluderAbove: null };
  const hived = settleSwarm(swarm, nest, hive.colony.today, stream(1, 'hive'));
  const idle = { nest, colony: { ...hived.colony, swarming: { feverUntil: 0, buildingUntil: 0 } } };
  const [fast, slow] = [hived, idle].map((start) => {
    const { cells, foundation } = censusOf(framesOf(after(3, start).nest));
    return cells - foundation;
  });
  expect(fast).toBeGreaterThan(1.3 * slow!);
});
