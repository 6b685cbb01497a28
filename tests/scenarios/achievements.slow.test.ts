import { expect, test } from 'vitest';
import { achievementEarned, achievementsView } from '#shared/contracts/achievements.ts';
import { leave } from '#shared/contracts/activity.ts';
import { checkHive, openChecks } from '#shared/contracts/checks.ts';
import { callPlacings, judgingView } from '#shared/contracts/fair.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { drawCase, practiceView } from '#shared/contracts/practice.ts';
import { markQueen } from '#shared/contracts/queens.ts';
import { splitView } from '#shared/contracts/splitting.ts';
import { ACHIEVEMENT_IDS, type AchievementId } from '#shared/domain/achievements.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { createPractice } from '#simulation/index.ts';
import { achievementIn, earnedIn, IN_A_CAREFUL_YEAR } from '../support/achievements.ts';
import { ALL_WELL, call, calling } from '../support/calling.ts';
import { decode, eachDancer, openedAt } from '../support/dancing.ts';
import { atTheFair, showJar } from '../support/fair.ts';
import { holding, onDay } from '../support/gardening.ts';
import { atTableWith, bottleLot } from '../support/honey-saves.ts';
import { lookThrough } from '../support/log-routes.ts';
import { Player } from '../support/player.ts';
import { atBobs, editedWithBytes, name, noteAll } from '../support/postmortem.ts';
import { findQueen, withPens } from '../support/queens.ts';
import { goTo, readFrames } from '../support/questing.ts';
import { doRound, withQueensLaying } from '../support/rearing.ts';
import { afterEveryTest } from '../support/sampling.ts';
import { atLevel, edited, withFirstJars } from '../support/situations.ts';
import { findQueen as findOnRack, readyToSplit } from '../support/splitting.ts';
import { aboutToSwarm, boxSwarm, restUntilNews, withTrapHung } from '../support/swarm-saves.ts';
import { given } from '../support/trees.ts';
import { answer, watchFor, withVisitors } from '../support/watching.ts';
import { bottleMead, chandler, withRipe } from '../support/wax-saves.ts';
import { DEEPCOLD, skipTo, SPRING, wakeOn } from '../support/winter.ts';

const lookIn = (player: Player) => readFrames(player.restUntilSunny().wait(300), 'h1', 1);
const intoWinter = (player: Player, year = 0) => wakeOn(player, year * DAYS_A_YEAR + DEEPCOLD);
const toSpring = (player: Player, year = 0) => skipTo(player, year * DAYS_A_YEAR + SPRING + 14);

/** Each goes by the player's commands. Goods are put in the bag, and long waits are skipped. */
const ROUTES: { earns: AchievementId[]; by: string; play(): Player }[] = [
  {
    earns: ['first-look', 'first-sting'],
    by: 'opening a hive without smoke',
    play: () => lookThrough(new Player(), 'h1', [2, 3, 4, 5, 6]),
  },
  {
    earns: ['her-majesty', 'marked-queen'],
    by: 'finding and marking the queen',
    play: () => findQueen(atLevel(withPens(), 2)).do(markQueen({ colour: 'white', off: 0 })),
  },
  { earns: ['called-it'], by: 'calling a sound hive', play: () => call(calling(new Player().wait(240))) },
  { earns: ['sugar-roll', 'second-opinion'], by: 'every test for mites', play: afterEveryTest },
  { earns: ['post-mortem'], by: 'solving one of Bob’s losses', play: () => name(noteAll(atBobs()), 'mites') },
  {
    earns: ['first-dance', 'fluent'],
    by: 'reading a spring morning’s dances',
    play() {
      const player = openedAt(new Player().restTo(20).restUntilSunny(), 11);
      for (const dancer of eachDancer(player)) decode(player, dancer);
      return player;
    },
  },
  {
    earns: ['first-split'],
    by: 'splitting',
    play() {
      const player = findOnRack(readyToSplit());
      return player.do(player.see(splitView).fair).do(player.see(splitView).into[0]!);
    },
  },
  { earns: ['swarm-caught'], by: 'boxing a swarm', play: () => boxSwarm(aboutToSwarm()) },
  {
    earns: ['swarm-lost'],
    by: 'leaving a swarm to hang',
    play: () => restUntilNews(aboutToSwarm(), 'news.swarm.gone'),
  },
  {
    earns: ['bait-hive'],
    by: 'taking down a trap that scouts have chosen',
    play() {
      const hung = withTrapHung(new Player(2)).use('trap-elm', 'bait.lemongrass');
      return [1, 2, 3, 4]
        .values()
        .map((days) => edited(hung, ({ swarms }) => (swarms.traps['trap-elm'].scoutedUntil = days)).restTo(5))
        .find((player) => player.walkTo('trap-elm').thing('trap-elm').name.values!['state'] === 'occupied')!
        .use('trap-elm', 'takeSwarm');
    },
  },
  { earns: ['reared-queen'], by: 'rearing from a graft', play: () => doRound(withQueensLaying(), 'cage') },
  {
    earns: ['first-spring', 'ten-winters', 'fifth-year'],
    by: 'looking in after each of ten winters',
    play() {
      const player = new Player();
      for (let year = 0; year < 10; year++) {
        const earned = earnedIn(player.game);
        expect([earned.includes('fifth-year'), earned.includes('ten-winters')]).toEqual([year >= 4, false]);
        lookIn(toSpring(intoWinter(player, year), year));
      }
      return player;
    },
  },
  {
    earns: ['first-honey', 'three-flowers'],
    by: 'bottling three lots',
    play: () =>
      (['buckwheat', 'borage', 'basswood'] as const).reduce(bottleLot, atTableWith('buckwheat', 'borage', 'basswood')),
  },
  {
    earns: ['blue-ribbon'],
    by: 'showing a dry varietal',
    play() {
      const player = atTheFair(showJar(902, { borage: 0.95, wildflower: 0.05 }, 16.2, 0)).use(
        'honey-tent',
        'showHoney',
      );
      const { choices } = player.see(judgingView).classes.find(({ id }) => id === 'varietal')!;
      return player.do(choices[0]!.enter).do(callPlacings({}));
    },
  },
  {
    earns: ['first-mead'],
    by: 'bottling mead',
    play: () => bottleMead(chandler(DEEPCOLD, { 'ceramic-crock': 1, 'wine-yeast': 1 }), 1),
  },
  {
    earns: ['kitchen-garden'],
    by: 'picking a mixed bed',
    play: () =>
      withRipe(onDay(new Player(), 112), 'pea', 'chili', 'bean', 'tomato', 'radish', 'lettuce').use(
        'kitchen-garden',
        'plot.harvest',
      ),
  },
  {
    earns: ['planted-tree'],
    by: 'planting a sapling',
    play: () => given(new Player(), { 'basswood-sapling': 1 }).use('tree-lawn', 'plantTree'),
  },
  {
    earns: ['impostor'],
    by: 'naming a hoverfly',
    play() {
      const player = watchFor(withVisitors(), 'hoverfly');
      answer(player, 'hoverfly');
      return player;
    },
  },
  { earns: ['honey-for-bob'], by: 'a gift', play: () => holding(withFirstJars(), 'honey-jar').use('bob', 'give') },
];

test('every achievement has a route, or is earned by the careful bot', () => {
  expect([...IN_A_CAREFUL_YEAR, ...ROUTES.flatMap(({ earns }) => earns)].toSorted()).toEqual(
    ACHIEVEMENT_IDS.toSorted(),
  );
});

test.each(ROUTES)('$by earns $earns', (route) => {
  expect(earnedIn(route.play().game)).toEqual(expect.arrayContaining(route.earns));
});

test('a near miss earns nothing', () => {
  const miscalled = call(calling(new Player().wait(240)), { ...ALL_WELL, swarm: 'yes' });
  expect(earnedIn(call(calling(miscalled.leave())).game)).not.toContain('called-it');
  expect(earnedIn(name(noteAll(atBobs()), 'starvation').game)).not.toContain('post-mortem');
  const coldFall = [1, 2, 3, 4, 5, 6]
    .values()
    .map(
      (days) =>
        wakeOn(new Player(), DEEPCOLD - days)
          .walkTo('h1')
          .do(openChecks({ hive: 'h1' })).game,
    )
    .find((game) => game.run(checkHive({ hive: 'h1', check: 'listen' }), 'player').ok)!;
  expect(earnedIn(coldFall)).not.toContain('winter-hum');
  const toAgnes = holding(goTo(withFirstJars(), 'agnes'), 'honey-jar').use('diner-counter', 'give');
  expect(earnedIn(toAgnes.game)).not.toContain('honey-for-bob');
});

test('the cabinet does not tell whether a colony has wintered until it has been seen, and counts it once', () => {
  const alive = toSpring(intoWinter(new Player()));
  const dead = editedWithBytes(alive, ({ wintering }) => (wintering.hives = []));
  expect(alive.see(achievementsView)).toEqual(dead.see(achievementsView));
  expect(achievementIn(lookIn(lookIn(alive).restTo(SPRING + 21)).game, 'ten-winters').progress!.have).toBe(1);
});

test('the practice yard earns nothing', () => {
  const player = new Player(createPractice(1)).do(drawCase({ topic: 'any' }));
  player.do(player.see(practiceView).open!.open);
  player.do(player.see(inspectionView).frames[4]!.lift).do(leave({}));
  expect(player.events.map(({ id }) => id)).not.toContain(achievementEarned.id);
  expect((player.game.snapshot().slices as any).achievements.earnedOn).toEqual({});
});
