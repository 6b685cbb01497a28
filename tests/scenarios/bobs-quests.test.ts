import { expect, test } from 'vitest';
import { checkHive, openChecks } from '#shared/contracts/checks.ts';
import { skipLessons } from '#shared/contracts/guide.ts';
import { harvestView } from '#shared/contracts/harvest.ts';
import { feedHive } from '#shared/contracts/hives.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { doStep } from '#shared/contracts/quests.ts';
import { DAYS_A_MONTH, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { restoreGame } from '#simulation/index.ts';
import { name, noteAll } from '../support/postmortem.ts';
import { Player } from '../support/player.ts';
import { pupilAt } from '../support/pupil.ts';
import {
  alter,
  hasFinished,
  hearOut,
  jarsOf,
  nextSteps,
  readFrames,
  talkTo,
  withInBag,
  withQuestOpen,
  withQuestsDone,
} from '../support/questing.ts';
import { withCappedSuper } from '../support/situations.ts';

const CHAIN = ['package', 'inspection', 'harvest', 'winter', 'spring', 'super', 'hip', 'stand'].map(
  (id) => `bob-${id}`,
);
const upTo = (player: Player, id: string) => withQuestsDone(player, ...CHAIN.slice(0, CHAIN.indexOf(id)));

/** Turns the calendar without running the bees, which have tests of their own. */
const onDay = (player: Player, day: number) => alter(player, ({ clock }) => (clock.day = day));
const lastLook = (player: Player) => (player.game.snapshot().slices as any).looks.all.at(-1);
const summer = withCappedSuper().game.snapshot();
const inSummer = () => new Player(restoreGame(summer));

function work(player: Player, quest: string, step: string, thing: string) {
  return hearOut(player.travelTo('home').walkTo(thing).do(doStep({ quest, step, thing })));
}

function toEveryHive(player: Player, item: string) {
  for (const hive of ['h1', 'h2']) withInBag(player, { item, count: 1 }).addToHive(hive, item);
}

test('Bob’s hello starts the first quest, and hiving the package ends it', () => {
  expect(nextSteps(pupilAt('install'), 'bob-package')).toEqual(['install']);
  expect(hasFinished(pupilAt('smoke'), 'bob-package')).toBe(true);
});

test('a week on, Bob wants the new hive read, and sends a wrong answer back to look again', () => {
  const player = pupilAt('smoke').restTo(10).restUntilSunny();
  talkTo(player, 'bob', 'yes');
  expect(talkTo(readFrames(player, 'h2'), 'bob', 'none')).toContain('quest.bob-inspection.report.wrong.1');
  expect(nextSteps(player, 'bob-inspection')).toEqual(['report']);
  talkTo(readFrames(player, 'h2'), 'bob', 'eggs');
  expect(hasFinished(player, 'bob-inspection')).toBe(true);
});

test.each(['bob', 'june'] as const)('the first jar of the player’s own harvest goes to %s', (person) => {
  const player = upTo(inSummer(), 'bob-harvest');
  talkTo(player, 'bob', 'yes');
  expect(nextSteps(player, 'bob-harvest')).toEqual(['take']);
  player.use('h1', 'openHive').do(player.see(inspectionView).takeSuper!).leave();
  player.use('extractor', 'openHarvest').do(player.see(harvestView).batch).leave();
  if (person === 'bob') talkTo(player, 'bob', 'bob', 'yes');
  else {
    talkTo(player, 'bob', 'june');
    talkTo(player, 'june', 'yes');
    expect(talkTo(player, 'bob')).toEqual(['quest.bob-harvest.thanks.june.1']);
  }
  expect(hasFinished(player, 'bob-harvest')).toBe(true);
  expect(player.count('honey-jar')).toBe(11);
});

test('the dead hives show what killed them, and the living are treated, fed and closed against mice', () => {
  const player = upTo(inSummer(), 'bob-winter')
    .restTo(4 * DAYS_A_MONTH)
    .restUntilSunny();
  talkTo(player, 'bob', 'yes');
  name(noteAll(player.use('dead-hives', 'postmortem.bobs')), 'mites').leave();
  talkTo(player, 'bob', 'mites');
  expect(nextSteps(player, 'bob-winter')).toEqual(['treat']);
  toEveryHive(player, 'formic');
  toEveryHive(player, 'entrance-reducer');
  toEveryHive(player, 'feeder');
  for (let round = 0; round < 20 && nextSteps(player, 'bob-winter').length > 0; round++) {
    for (const hive of ['h1', 'h2'])
      withInBag(player, { item: 'sugar', count: 1 })
        .walkTo(hive)
        .game.run(feedHive({ hive, with: 'thickSyrup' }), 'player');
    player.restTo(player.status.day + 2);
  }
  talkTo(player, 'bob');
  expect(hasFinished(player, 'bob-winter')).toBe(true);
});

test('in spring the player sizes up a colony and decides for themselves what it needs', () => {
  const player = withQuestOpen(upTo(new Player(), 'bob-spring'), 'bob-spring', { hive: 'h1' });
  const mostly = lastLook(readFrames(player)).moreBroodThanStores ? 'brood' : 'stores';
  talkTo(player, 'bob', mostly, 'wait');
  expect(nextSteps(readFrames(player), 'bob-spring')).toEqual(['week']);
  talkTo(readFrames(player.restTo(7).restUntilSunny()), 'bob');
  expect(hasFinished(player, 'bob-spring')).toBe(true);
});

test('the spring quest waits for Year 2', () => {
  const offered = (day: number) =>
    talkTo(onDay(upTo(new Player(), 'bob-spring'), day), 'bob').includes('quest.bob-spring.offer.1');
  expect([offered(3), offered(DAYS_A_YEAR + 3)]).toEqual([false, true]);
});

test('after Bob drops a super, only eggs seen four days on count, and June may be told', () => {
  const player = upTo(inSummer(), 'bob-super');
  talkTo(player, 'bob');
  expect(nextSteps(readFrames(player), 'bob-super')).toEqual(['wait']);
  readFrames(player.restTo(player.status.day + 4).restUntilSunny());
  talkTo(player, 'bob', lastLook(player).saw.includes('eggs') ? 'yes' : 'no', 'tell');
  talkTo(player, 'june');
  expect(talkTo(player, 'bob')).toContain('quest.bob-super.thanks.tell.1');
  expect(hasFinished(player, 'bob-super')).toBe(true);
});

test('a yard wintered without him talks Bob into the new hip', () => {
  const player = onDay(upTo(pupilAt('smoke'), 'bob-hip'), 6 * DAYS_A_MONTH).do(skipLessons({}));
  talkTo(player, 'bob', 'yes');
  toEveryHive(player, 'winter-wrap');
  toEveryHive(player, 'oxalic');
  for (const hive of ['h1', 'h2'])
    player
      .walkTo(hive)
      .do(openChecks({ hive }))
      .do(checkHive({ hive, check: 'listen' }))
      .leave();
  talkTo(player, 'bob', 'need');
  expect(hasFinished(player, 'bob-hip')).toBe(true);
});

test('Bob pays Darlene for her swarm, and paints the player’s name on the stand', () => {
  const player = withQuestOpen(upTo(inSummer(), 'bob-stand'), 'bob-stand');
  for (let supers = 0; supers < 2 && nextSteps(player, 'bob-stand')[0] === 'crop'; supers++) {
    player.use('h1', 'openHive');
    player.do(player.see(inspectionView).boxes.at(-1)!.choose).do(player.see(inspectionView).takeSuper!).leave();
    player.use('extractor', 'openHarvest').do(player.see(harvestView).batch).leave();
  }
  talkTo(withInBag(player, jarsOf(6)), 'darlene', 'yes');
  talkTo(player, 'bob', 'both');
  work(player, 'bob-stand', 'paint', 'honey-stand');
  expect(hasFinished(player, 'bob-stand')).toBe(true);
  expect(player.thing('honey-stand').name.key).toBe('thing.honey-stand.both');
});
