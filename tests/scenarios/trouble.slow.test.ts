import { expect, test } from 'vitest';
import { hiveStackView } from '#shared/contracts/hives.ts';
import { workersIn } from '#simulation/biology/colony/colony.ts';
import { type Player, slicesOf } from '../support/player.ts';
import { alter, hasFinished, hearOut, nextSteps, questOf, talkTo, withInBag } from '../support/questing.ts';
import { rollFrom } from '../support/sampling.ts';
import { withYardSetUp } from '../support/situations.ts';
import { forkOf, sleepTo, untilTrouble, wake } from '../support/trouble.ts';
import * as saves from '../support/trouble-saves.ts';

const colonyOf = (player: Player, hive: string) => slicesOf(player).hives.all.find(({ id }) => id === hive).colony;
const outcomeOf = (player: Player, quest: string) => slicesOf(player).questsClosed.runs[quest]?.outcome;
const mitesOn = (player: Player, hive: string) => colonyOf(player, hive).mitesRiding;

function signsAt(player: Player, hive: string) {
  const { dress } = player.use(hive, 'openStack').see(hiveStackView);
  player.leave();
  return dress.signs;
}

const giveTo = (player: Player, hive: string, item: string) =>
  withInBag(player, { item, count: 1 }).addToHive(hive, item);

test('crawlers bring Dr. Harwick, and a treatment in time brings the count down', () => {
  const player = saves.withCrawlers();
  const [neglected, { day }] = [forkOf(player), player.status];
  expect(signsAt(player, 'h1')).toEqual(['crawlers']);
  hearOut(player.use('h1', 'callHarwick'));
  expect(wake(player, day + 9)).toContain('news.trouble.harwick');
  expect(hearOut(player.travelTo('home').use('harwick', 'talk'))).toContain('trouble.sugarRoll.5');
  expect(nextSteps(player, 'varroa')).toEqual(['count']);
  rollFrom(player.restUntilSunny());
  expect(nextSteps(player, 'varroa')).toEqual(['treat']);
  giveTo(player, 'h1', 'formic');

  expect(sleepTo(player, day + 15)).toContain('news.trouble.recountDue');
  rollFrom(player.restUntilSunny());
  expect(sleepTo(neglected, day + 15)).toContain('news.trouble.mitesLeft');
  expect([player, neglected].map((each) => outcomeOf(each, 'varroa'))).toEqual(['done', 'failed']);
  expect(mitesOn(player, 'h1')).toBeLessThan(mitesOn(neglected, 'h1') / 2);
});

test('a hungry hive lives on dry sugar, and dies without', () => {
  const player = saves.withHungryHive();
  const neglected = forkOf(player);
  for (let bag = 0; bag < 3; bag++) giveTo(player, 'h2', 'sugar');
  expect(sleepTo(player, 215)).toContain('news.trouble.eating');
  expect(sleepTo(neglected, 215)).toContain('news.trouble.unfed');
  expect([player, neglected].map((each) => outcomeOf(each, 'starvation'))).toEqual(['done', 'failed']);
  expect([player, neglected].map((each) => colonyOf(each, 'h2').diedOf)).toEqual([null, 'starvation']);
});

test('long openings in the dearth start robbing, which moves honey next door until a reducer ends it', () => {
  const player = saves.withRobbers();
  const [neglected, { day }] = [forkOf(player), player.status];
  expect(signsAt(player, 'h2')).toContain('robbed');
  expect(signsAt(giveTo(player, 'h2', 'entrance-reducer'), 'h2')).toEqual([]);
  expect(hasFinished(player, 'robbing')).toBe(true);

  for (const each of [player, neglected]) sleepTo(each, day + 5);
  const [kept, robbed] = [player, neglected].map((each) => colonyOf(each, 'h2').ledger);
  const [honest, thieves] = [player, neglected].map((each) => colonyOf(each, 'h1').ledger);
  expect(outcomeOf(neglected, 'robbing')).toBe('failed');
  expect([kept.sugarLostMg, kept.adultsLost.fighting]).toEqual([0, 0]);
  expect(robbed.sugarLostMg).toBeGreaterThan(2_000_000);
  expect(robbed.adultsLost.fighting).toBeGreaterThan(300);
  expect(thieves.sugarGatheredMg - honest.sugarGatheredMg).toBeGreaterThan(robbed.sugarLostMg / 2);
});

test('sunken caps do not rope, and the keeper who asks learns of the mites in time', () => {
  const player = saves.withSunkenCaps();
  const [neglected, { day }] = [forkOf(player), player.status];
  hearOut(player.use('h1', 'callHarwick'), 'shut');
  expect(slicesOf(player).hives.all[0].fitted).toEqual(['entrance-reducer']);
  wake(player, day + 9);
  expect(hearOut(player.travelTo('home').use('harwick', 'talk'))).toContain('trouble.ropeTest.4');
  expect(slicesOf(player).trouble.counts.h1.day).toBe(day + 1);
  giveTo(player.restUntilSunny(), 'h1', 'formic');

  sleepTo(player, day + 12);
  expect(sleepTo(neglected, day + 12)).toContain('news.trouble.capsUntested');
  expect([player, neglected].map((each) => outcomeOf(each, 'foulbrood'))).toEqual(['done', 'failed']);
  expect(mitesOn(player, 'h1')).toBeLessThan(mitesOn(neglected, 'h1') / 2);
});

test('a keeper who sleeps through her visit gets a note', () => {
  const player = saves.withSunkenCaps();
  hearOut(player.use('h1', 'callHarwick'));
  expect(sleepTo(player, player.status.day + 2)).toContain('news.trouble.foulbroodNote');
  expect(questOf(player, 'foulbrood')).toBeUndefined();
});

test('spray kills foragers, unless the hives are covered or Walt waits for dusk', () => {
  const neglected = saves.withSprayComing();
  const [covered, asked, { day }] = [forkOf(neglected), forkOf(neglected), neglected.status];
  wake(covered.use('h1', 'coverHives'), day + 1);
  expect(signsAt(covered, 'h2')).toEqual(['covered']);
  talkTo(asked, 'walt', 'dusk');
  wake(neglected, day + 1);
  expect(covered.status.hint?.key).not.toContain('spray');
  expect(neglected.status.hint).toEqual({ key: 'hint.spray', values: { byMinute: 9 * 60 } });
  expect(neglected.wait(180).status.hint).toEqual({ key: 'hint.spray.late' });

  const all = [covered, asked, neglected];
  for (const each of all) sleepTo(each, day + 2);
  expect(all.map((each) => outcomeOf(each, 'pesticide'))).toEqual(['done', 'done', 'failed']);
  expect(all.map((each) => signsAt(each, 'h1'))).toEqual([[], [], ['poisoned']]);
  const [shutIn, spared, sprayed] = all.map((each) => colonyOf(each, 'h1'));
  expect(shutIn.ledger.sugarGatheredMg).toBeLessThan(spared.ledger.sugarGatheredMg);
  expect(workersIn(sprayed)).toBeLessThan(Math.min(workersIn(shutIn), workersIn(spared)) - 3000);
});

test('Walt gives a friend three days’ notice', () => {
  const friend = alter(withYardSetUp(3), ({ friendship }) => (friendship.walt = 20));
  expect(untilTrouble(friend, 'pesticide', 112).status.day).toBe(saves.withSprayComing().status.day - 2);
});

test('after a swarm, only the new queen’s eggs settle it', () => {
  const player = saves.withSwarmGone();
  const { day } = player.status;
  hearOut(saves.lookThrough(player.restUntilSunny(), 'h1', [4, 5]));
  expect(nextSteps(player, 'swarm')).toEqual(['eggs']);
  expect(sleepTo(player, day + 26)).toContain('news.trouble.lookForEggs');
  hearOut(saves.lookThrough(player.restUntilSunny(), 'h1', [3, 4, 5]));
  expect(hasFinished(player, 'swarm')).toBe(true);
});

test('a virgin lost on her flight is made good by a bought queen, and otherwise the colony is doomed', () => {
  const player = saves.withSwarmGone();
  const { day } = player.status;
  sleepTo(player, day + 14);
  alter(player, ({ hives }) => (hives.all[0].colony.queen = null));
  const neglected = forkOf(player);
  sleepTo(player, day + 24);
  hearOut(saves.lookThrough(player.restUntilSunny(), 'h1', [3, 4, 5]));
  expect(nextSteps(player, 'swarm')).toEqual(['eggs']);
  withInBag(player, { item: 'queen-bee', count: 1 }).addToHive('h1', 'queen-bee');
  sleepTo(player, player.status.day + 15);
  hearOut(saves.lookThrough(player.restUntilSunny(), 'h1', [3, 4, 5]));

  for (const each of [player, neglected]) sleepTo(each, day + 80);
  expect([player, neglected].map((each) => outcomeOf(each, 'swarm'))).toEqual(['done', 'failed']);
  expect(workersIn(colonyOf(player, 'h1'))).toBeGreaterThan(3 * workersIn(colonyOf(neglected, 'h1')));
});
