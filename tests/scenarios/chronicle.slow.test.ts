import { expect, test } from 'vitest';
import { splitView } from '#shared/contracts/splitting.ts';
import { lifeOf, rerun, type ColonyRecord } from '#simulation/biology/history/index.ts';
import { botYears, createGame, type BotName, type Game } from '#simulation/index.ts';
import { exposed } from '../support/brood-saves.ts';
import { recordsIn, strayingsIn } from '../support/history.ts';
import { Player } from '../support/player.ts';
import { expectSoundBranches, kindsIn, reloaded } from '../support/reruns.ts';
import { rollFrom, withTestKit } from '../support/sampling.ts';
import { withYardSetUp } from '../support/situations.ts';
import { atTheRack, findQueen, readyToSplit } from '../support/splitting.ts';
import { aboutToSwarm, withCluster } from '../support/swarm-saves.ts';
import { move, trusted } from '../support/yards.ts';

function played(bot: BotName, years: number, seed = 1): Game {
  const game = createGame(seed);
  const reports = botYears(game, bot, seed);
  for (let year = 0; year < years; year++) reports.next();
  return game;
}

const signsIn = (record: ColonyRecord) => lifeOf(record).rows.flatMap(({ signs }) => signs);

test('the neglectful bot’s colonies are rerun exactly to their deaths, from before their last summer', () => {
  const game = played('neglectful', 2);
  const dead = recordsIn(game).filter(({ diedOn }) => diedOn !== null);
  expect(dead.map(({ from }) => from)).toEqual([0, 0]);
  expect(strayingsIn(reloaded(game))).toEqual([]);
});

test('whatever the random bot does is rerun exactly', () => {
  const game = played('random', 1, 3);
  expect(recordsIn(game).flatMap(kindsIn).length).toBeGreaterThan(0);
  expect(strayingsIn(reloaded(game))).toEqual([]);
});

test('a split, a mating flight and a uniting are rerun exactly, with a save between the deed and the night', () => {
  const player = findQueen(readyToSplit());
  player.do(player.see(splitView).fair);
  player.do(player.see(splitView).into[0]!);
  const twin = new Player(reloaded(player.game));
  for (const each of [player, twin]) {
    atTheRack(each.restTo(66), 'h2');
    each.do(each.see(splitView).unite[0]!).restTo(each.status.day + 3);
  }
  expect(twin.game.stateHash()).toBe(player.game.stateHash());
  const [parent, made] = recordsIn(twin.game);
  expect([...kindsIn(parent!), ...kindsIn(made!)]).toEqual(expect.arrayContaining(['split', 'unite']));
  expect(signsIn(made!)).toContain('queenCells');
  expect(strayingsIn(twin.game)).toEqual([]);
  expectSoundBranches(parent!);
  const whole = rerun(parent!, { kind: 'skip', deed: lifeOf(parent!).deeds.find(({ kind }) => kind === 'split')! });
  expect(whole.rows[40]!.workers).toBeGreaterThan(lifeOf(parent!).rows[40]!.workers + 2000);
});

test('a swarm is rerun exactly, and does not leave a hive that was given room in time', () => {
  const player = withCluster(aboutToSwarm());
  const [record] = recordsIn(player.restTo(player.status.day + 20).game);
  expect(signsIn(record!)).toEqual(expect.arrayContaining(['crowded', 'swarmCells', 'swarmed']));
  expect(strayingsIn(player.game)).toEqual([]);
  const { day } = lifeOf(record!).rows.find(({ signs }) => signs.includes('swarmed'))!;
  const roomy = rerun(record!, { kind: 'add', remedy: 'addSuper', day: 14 }, { until: day + 1 });
  expect(roomy.hive!.colony.swarms).toBe(0);
  expect(roomy.hive!.colony.queen).not.toBeNull();
});

test('a move, a mite count and foulbrood are rerun exactly', () => {
  const player = exposed(withTestKit(trusted(withYardSetUp())).restTo(28), 'h1', 'americanFoulbrood');
  rollFrom(player.restUntilSunny().wait(180));
  while (player.activity) player.leave();
  move(player.restTo(player.status.day + 1), ['h1'], 'countyRoad').restTo(80);
  const [record] = recordsIn(player.game);
  expect(kindsIn(record!)).toEqual(expect.arrayContaining(['move', 'sample']));
  expect(signsIn(record!)).toContain('deadBrood');
  expect(strayingsIn(player.game)).toEqual([]);
});
