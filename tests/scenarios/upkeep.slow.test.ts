import { expect, test } from 'vitest';
import { restoreGame } from '#simulation/index.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';
import { withWornBoxes } from '../support/upkeep.ts';

const saved = (player: Player): any => player.game.snapshot().slices;

test('a hive with open joints gathers less, and one at 60 as much as a new one', () => {
  const gathered = (condition: number): number =>
    saved(withWornBoxes(new Player(), { h1: [condition, condition] }).restTo(28)).hives.all[0].colony.ledger
      .sugarGatheredMg;
  const sound = gathered(100);
  expect(gathered(60)).toBe(sound);
  expect(gathered(10)).toBeLessThan(sound * 0.97);
});

test('beetles find their way into rotten hives more often than into sound ones', () => {
  const start = edited(new Player(), ({ clock }) => (clock.day = 84));
  const invaded = (condition: number): number => {
    const save = withWornBoxes(start, { h1: [condition, condition] }).game.snapshot();
    const seeds = Array.from({ length: 30 }, (_, seed) => seed);
    return seeds.filter(
      (seed) => saved(new Player(restoreGame({ ...save, seed })).restTo(98)).hives.all[0].colony.pests.beetles > 0,
    ).length;
  };
  expect(invaded(0)).toBeGreaterThan(invaded(100));
});
