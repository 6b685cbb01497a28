import { expect, test } from 'vitest';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Game } from '#simulation/index.ts';
import { earnedIn, IN_A_CAREFUL_YEAR } from '../support/achievements.ts';
import { Player } from '../support/player.ts';
import { readFrames } from '../support/questing.ts';
import { recordsIn, strayingsIn } from '../support/history.ts';
import { expectSoundBranches, kindsIn, reloaded } from '../support/reruns.ts';
import { FIRST_YEAR, NEGLECT, type Target } from './targets.ts';
import { mustLoad, trial, type Trial } from './trial.ts';

let played: { game: Game; report: Trial } | undefined;

/** The careful bot's first year on seed 1. It is played once, for every test that reads it. */
function carefulYear() {
  if (played) return played;
  let game!: Game;
  const report = trial('careful', 1, 1, (playing) => (game = playing));
  return (played = { game, report });
}

const missed = (targets: Target[], trials: Trial[]) =>
  targets.map((target) => ({ name: target.name, ...target.measure(trials) })).filter(({ holds }) => !holds);

test('the careful bot meets the first year’s targets on three seeds', () => {
  const trials = [carefulYear().report, trial('careful', 2, 1), trial('careful', 3, 1)];
  expect(missed(FIRST_YEAR, trials)).toEqual([]);
});

test('wear costs a careful keeper nothing in the first year', () => {
  const { game } = carefulYear();
  const { hives, tools, deeds } = game.snapshot().slices as any;
  expect(game.header().day).toBeGreaterThanOrEqual(DAYS_A_YEAR - 1);
  expect([deeds.boxLeaked, deeds.mendedBox]).toEqual([undefined, undefined]);
  expect(hives.all[0].boxes.every(({ condition }: any) => condition > 60 && condition < 100)).toBe(true);
  expect(Math.min(...Object.values<number>(tools))).toBeGreaterThan(40);
});

test('a careful year earns its achievements, and the first look of spring one more', () => {
  const player = new Player(reloaded(carefulYear().game));
  expect(earnedIn(player.game)).toEqual(expect.arrayContaining([...IN_A_CAREFUL_YEAR]));
  expect(earnedIn(player.restUntilSunny().game)).not.toContain('first-spring');
  expect(earnedIn(readFrames(player.wait(300)).game)).toContain('first-spring');
});

test('the careful bot’s year is rerun exactly, and every kind of change to it leaves a sound hive', () => {
  const { game } = carefulYear();
  const records = recordsIn(game);
  expect(records.flatMap(kindsIn)).toEqual(
    expect.arrayContaining(['inspect', 'feed', 'treat', 'addBox', 'takeHoney', 'fit']),
  );
  expect(strayingsIn(reloaded(game))).toEqual([]);
  expectSoundBranches(records[0]!);
});

test('the neglectful bot loses its bees, and can go on', () => {
  const neglected = trial('neglectful', 1, 3, mustLoad);
  expect(missed(NEGLECT, [neglected])).toEqual([]);
  expect(neglected.years[2].harvestLb).toBeGreaterThan(0);
});

test('the random bot plays three years, and every morning’s game is one that loads', () => {
  const { years, commands } = trial('random', 1, 3, mustLoad);
  expect(years).toHaveLength(3);
  expect(commands.size).toBeGreaterThan(45);
});
