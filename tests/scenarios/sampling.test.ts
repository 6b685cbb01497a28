import { expect, test } from 'vitest';
import { bookView, openBook } from '#shared/contracts/book.ts';
import { chooseBox, inspectionView, liftFrame } from '#shared/contracts/inspection.ts';
import {
  forkBrood,
  liftFork,
  pullBoard,
  putAway,
  quickRoll,
  recordCount,
  rollYard,
  samplingView,
  scoopBees,
  slideBoard,
} from '#shared/contracts/sampling.ts';
import { openTreatment, treatmentView } from '#shared/contracts/treatment.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { workersIn } from '#simulation/biology/colony/colony.ts';
import { hasBrood, mitesScooped, shakenOff, THOROUGH } from '#simulation/biology/index.ts';
import { stream } from '#simulation/kernel/index.ts';
import { hiveOf } from '../biology/hives.ts';
import { afflicted } from '../support/afflicted.ts';
import { holdingTheQueen } from '../support/inspecting.ts';
import { type Player, slicesOf } from '../support/player.ts';
import { alter, hasFinished, nextSteps, talkTo, withQuestOpen } from '../support/questing.ts';
import {
  benchOf,
  cellsLike,
  holdingMost,
  mitesSeen,
  readingBoard,
  rollFrom,
  tryRope,
  withTestKit,
  workTheJar,
} from '../support/sampling.ts';
import { withYardSetUp } from '../support/situations.ts';
import { forkOf } from '../support/trouble.ts';

const colonyOf = (player: Player) => slicesOf(player).hives.all[0].colony;
const confirmed = (player: Player) => Object.keys(slicesOf(player).diagnosis.byHive.h1 ?? {});
const mitesInBrood = (player: Player) =>
  Object.values<any>(slicesOf(player).frames.byId).reduce((sum, { mites }) => sum + mites, 0);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const refusalOf = (player: Player, command) => (player.game.run(command, 'player') as any).refusals?.[0].key;

const carrying = (percent: number, player = withTestKit()) =>
  alter(player, ({ hives }) => {
    hives.all[0].colony.mitesRiding = Math.round((workersIn(hives.all[0].colony) * percent) / 100);
  });

test('a jar from a brood frame is right on average and out by three mites, and one from the stores reads half', () => {
  const { colony, nest } = hiveOf('overwintered', { beeDay: 30 });
  const hive = { colony: { ...colony, mitesRiding: Math.round(0.03 * workersIn(colony)) }, nest };
  const frames = nest.boxes.flatMap((box) => box.frames.filter((frame) => frame !== null));
  const jars = (frame) => Array.from({ length: 400 }, (_, i) => mitesScooped(hive, frame, stream(i, 'jar')));
  const nurses = jars(frames.toSorted((a, b) => b.capped - a.capped)[0]);
  expect(mean(nurses)).toBeCloseTo(9, 0);
  expect(Math.sqrt(mean(nurses.map((mites) => (mites - 9) ** 2)))).toBeCloseTo(3, 0);
  expect(mean(jars(frames.find((frame) => !hasBrood(frame))))).toBeCloseTo(4.5, 0);
});

test('every shortcut, and damp, leaves mites on the bees', () => {
  const dry = { ...THOROUGH, damp: false };
  expect(shakenOff(dry)).toBeGreaterThan(0.9);
  for (const fault of [{ rolls: 1 }, { minutes: 0 }, { shakes: 3 }, { damp: true }])
    expect(shakenOff({ ...dry, ...fault })).toBeLessThan(0.66);

  const careful = holdingMost(carrying(15)).do(scoopBees({}));
  const hasty = workTheJar(forkOf(careful), { roll: 1, wait: 0, shake: 3 });
  expect(mitesSeen(workTheJar(careful))).toBeGreaterThan(30);
  expect(mitesSeen(hasty)).toBeLessThan(mitesSeen(careful) / 2);
});

test('the record holds what the player counted, and judges it by the spring limit', () => {
  const player = workTheJar(holdingMost(carrying(10)).do(scoopBees({})));
  const keen = forkOf(player).do(recordCount({ mites: 6 }));
  expect(player.do(recordCount({ mites: 1 })).see(samplingView).finding).toMatchObject({
    tone: 'warning',
    lines: [{ key: 'sampling.roll.under' }, {}, { key: 'sampling.doubt.missed' }],
  });
  expect([confirmed(player), confirmed(keen)]).toEqual([[], ['varroa']]);

  player.leave().do(openTreatment({ hive: 'h1' }));
  expect(player.see(treatmentView).history.at(-1)).toMatchObject({ kind: 'test', mitePercent: 0.3 });
  const page = player
    .leave()
    .do(openBook({ ledger: false }))
    .see(bookView).page;
  expect(JSON.stringify(page)).toContain('"sampling.roll.noted","values":{"mites":1,');
  expect(player.count('powdered-sugar')).toBe(98);
});

test('a queen who was not found can be scooped and killed, and one who was found cannot', () => {
  const player = withTestKit(holdingTheQueen());
  const found = forkOf(player).do(player.see(inspectionView).lifted!.queen!.spot);
  const scoops = (who: Player) =>
    Array.from({ length: 20 }, () => {
      const { queen } = benchOf(who.do(scoopBees({})));
      who.do(putAway({}));
      return queen;
    });
  expect(scoops(found)).not.toContain(true);
  expect(scoops(player)).toContain(true);
  expect(colonyOf(player).queen).not.toBeNull();

  for (let jars = 0; jars < 150 && colonyOf(player).queen; jars++) {
    if (player.status.energy < 2) alter(player, ({ energy }) => (energy.left = 100));
    if (benchOf(player.do(scoopBees({}))).queen) workTheJar(player);
    player.do(putAway({}));
  }
  expect(colonyOf(player).queen).toBeNull();
});

test('three rolls by hand earn the quick one and the round, which vary as jars do', () => {
  const player = carrying(5, withTestKit(withYardSetUp().restTo(7).restUntilSunny()));
  const atTreatments = () => player.walkTo('h1').do(openTreatment({ hive: 'h1' }));
  expect(refusalOf(atTreatments(), quickRoll({ hive: 'h1' }))).toBe('sampling.refusal.practice');
  rollFrom(rollFrom(rollFrom(player.leave())));
  atTreatments();
  for (let i = 0; i < 4; i++) player.do(quickRoll({ hive: 'h1' }));
  const percents = player
    .see(treatmentView)
    .history.slice(-4)
    .map(({ mitePercent }) => mitePercent!);
  expect(new Set(percents).size).toBeGreaterThan(1);
  expect(Math.abs(mean(percents) - 4.6)).toBeLessThan(1.5);
  expect(benchOf(player.do(rollYard({ hive: 'h1' }))).counts.map(({ over }) => over)).toEqual([true, false]);
});

test('a board holds less than fell on it, still less when left, and whatever else the hive drops', () => {
  const start = afflicted(withTestKit(), 'varroa', 'chalkbrood');
  const early = forkOf(start)
    .walkTo('h1')
    .do(slideBoard({ hive: 'h1' }))
    .do(openTreatment({ hive: 'h1' }));
  expect(refusalOf(early, pullBoard({ hive: 'h1' }))).toBe('sampling.refusal.boardClean');

  const [timely, late] = [3, 12].map((days) => readingBoard(forkOf(start), days));
  const caught = (player: Player) =>
    (mitesSeen(player) * benchOf(player).parts) /
    (colonyOf(player).pests.mitesFallen - colonyOf(start).pests.mitesFallen);
  expect(caught(timely)).toBeGreaterThan(0.6);
  expect(caught(timely)).toBeLessThan(1.03);
  expect(caught(late)).toBeLessThan(0.55);
  expect(benchOf(timely).specks.map(({ kind }) => kind)).toContain('mummy');
  expect(colonyOf(timely).openedOn).toEqual([]);
  expect(timely.count('sticky-board')).toBe(1);
});

test('the fork shows the very mites in the cells that it kills, and drones have the most', () => {
  const start = afflicted(withTestKit(), 'varroa').restTo(14).restUntilSunny();
  const [worker, drone] = [CellLook.cappedBrood, CellLook.cappedDrone].map((look) => {
    const player = holdingMost(forkOf(start), look);
    const cells = cellsLike(player, look);
    player.do(forkBrood({ cell: cells[cells.length >> 1] }));
    while (benchOf(player).lift.refusals.length === 0) player.do(liftFork({}));
    const { length } = benchOf(player).lifted;
    expect(mitesInBrood(start) - mitesInBrood(player)).toBe(mitesSeen(player));
    expect(cells.length - cellsLike(player, look).length).toBe(length);
    expect(colonyOf(player).ledger.broodLost.sampled).toBe(length);
    return mitesSeen(player) / length;
  });
  expect(drone).toBeGreaterThan(2 * worker);
});

test('only a wet American foulbrood cell, stirred and drawn slowly, ropes', () => {
  const player = holdingMost(afflicted(withTestKit(), 'americanFoulbrood'), CellLook.meltedLarva);
  const reasonFor = (who: Player, look: number, how = {}) => tryRope(who, cellsLike(who, look)[0], how).lines[0].key;
  expect(reasonFor(player, CellLook.cappedBrood)).toBe('sampling.rope.pupa');
  expect(reasonFor(player, CellLook.scale)).toBe('sampling.rope.scale');
  expect(reasonFor(player, CellLook.meltedLarva, { seconds: 0.03 })).toBe('sampling.rope.hasty');
  expect(reasonFor(player, CellLook.meltedLarva, { stirs: 0 })).toBe('sampling.rope.unstirred');
  expect(confirmed(player)).toEqual([]);
  expect(reasonFor(player, CellLook.meltedLarva)).toBe('sampling.rope.sure');
  expect(confirmed(player)).toEqual(['americanFoulbrood']);

  const european = holdingMost(afflicted(withTestKit(), 'europeanFoulbrood'), CellLook.twistedLarva);
  expect(reasonFor(european, CellLook.twistedLarva)).toBe('sampling.rope.watery');
  expect(confirmed(european)).toEqual([]);
});

test('a test that cannot be done says why', () => {
  const player = withTestKit().use('h1', 'openHive');
  expect(refusalOf(player, scoopBees({}))).toBe('refusal.noFrameInHand');
  player.do(chooseBox({ box: 0 })).do(liftFrame({ frame: 0 }));
  expect(refusalOf(player, scoopBees({}))).toBe('sampling.refusal.tooFewBees');
  expect(refusalOf(player, forkBrood({ cell: 0 }))).toBe('sampling.refusal.noCaps');
  expect(refusalOf(player, recordCount({ mites: 3 }))).toBe('sampling.refusal.nothingToCount');
});

test('Dr. Harwick takes the player’s own count for her survey', () => {
  const player = withQuestOpen(carrying(4), 'harwick-count', { hive: 'h1' });
  expect(nextSteps(rollFrom(player), 'harwick-count')).toEqual(['count']);
  const heard = Array.from({ length: 3 }, () => talkTo(player, 'harwick')).flat();
  expect(heard).toContain('harwick.count.1');
  expect(hasFinished(player, 'harwick-count')).toBe(true);
});

test('a count that is far out stands as written, with a doubt beside it', () => {
  const player = readingBoard(afflicted(withTestKit(), 'varroa'));
  const there = mitesSeen(player);
  const doubts = (mites: number) =>
    forkOf(player)
      .do(recordCount({ mites }))
      .see(samplingView)
      .finding!.lines.flatMap(({ key }) => (key.startsWith('sampling.doubt') ? key : []));
  expect([0, there - 1, there * 2].map(doubts)).toEqual([['sampling.doubt.missed'], [], ['sampling.doubt.mistaken']]);
});

test('the tools list every test before a frame is lifted, and a board falls due on its third day', () => {
  const player = withTestKit().use('h1', 'openHive');
  const wanting = player
    .see(inspectionView)
    .acts.filter(({ offer }) => offer.refusals[0]?.key === 'refusal.noFrameInHand');
  expect(wanting.map(({ id }) => id)).toEqual(expect.arrayContaining(['sugar-roll', 'capping-fork', 'matchstick']));

  player.do(slideBoard({ hive: 'h1' })).leave();
  const dueOn = (day: number) => {
    const { acts } = player
      .restTo(day)
      .walkTo('h1')
      .do(openTreatment({ hive: 'h1' }))
      .see(treatmentView);
    player.leave();
    return acts.filter(({ due }) => due).map(({ id }) => id);
  };
  expect([2, 3].map(dueOn)).toEqual([[], ['board']]);
});
