import { expect, test } from 'vitest';
import type { Change } from '#shared/domain/history.ts';
import { splitView } from '#shared/contracts/splitting.ts';
import { decisionsIn, lifeOf, rerun, type ColonyRecord } from '#simulation/biology/history/index.ts';
import { idsIn, layoutOf, nestSchema } from '#simulation/biology/history/nest-edits.ts';
import { framesOf } from '#simulation/biology/comb/census.ts';
import { colonySchema } from '#simulation/biology/index.ts';
import { botYears, createGame, restoreGame, type BotName, type Game } from '#simulation/index.ts';
import { exposed } from '../support/brood-saves.ts';
import { recordsIn, strayingsIn } from '../support/history.ts';
import { Player } from '../support/player.ts';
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

const kindsIn = (record: ColonyRecord) => lifeOf(record).deeds.map(({ kind }) => kind);
const signsIn = (record: ColonyRecord) => lifeOf(record).rows.flatMap(({ signs }) => signs);
const reloaded = (game: Game) => restoreGame(structuredClone(game.snapshot()));

/** For each kind of deed, a skip and the two furthest shifts, and each remedy once. */
function changesTo(record: ColonyRecord): Change[] {
  const { deeds, remedies } = decisionsIn(record);
  return [
    ...[...new Map(deeds.map((each) => [each.deed.kind, each])).values()].flatMap(({ deed, weeks }): Change[] => [
      { kind: 'skip', deed },
      ...[weeks[0], weeks.at(-1)].flatMap((by): Change[] => (by ? [{ kind: 'shift', deed, weeks: by }] : [])),
    ]),
    ...remedies.map(({ remedy, days }): Change => ({ kind: 'add', remedy, day: days[days.length >> 1]! })),
  ];
}

function expectSoundBranches(record: ColonyRecord) {
  for (const change of changesTo(record)) {
    const { hive } = rerun(record, change);
    expect(hive, JSON.stringify(change)).not.toBeNull();
    colonySchema.parse(hive!.colony);
    nestSchema.parse(hive!.nest);
    expect(idsIn(layoutOf(hive!.nest)).size).toBe(framesOf(hive!.nest).length);
  }
}

test('the careful bot’s year is rerun exactly, and every kind of change to it leaves a sound hive', () => {
  const game = played('careful', 1);
  const records = recordsIn(game);
  expect(records.flatMap(kindsIn)).toEqual(
    expect.arrayContaining(['inspect', 'feed', 'treat', 'addBox', 'takeHoney', 'fit']),
  );
  expect(strayingsIn(reloaded(game))).toEqual([]);
  expectSoundBranches(records[0]!);
});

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
