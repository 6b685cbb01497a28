import { DAYS_A_MONTH, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { inMonths, today } from '../../features/clock/index.ts';
import { hasSupers, reserveOf, stillSettling, type Hive } from '../../features/hives/index.ts';
import { questDone } from '../../features/quests/index.ts';
import type { Reader, Requirement } from '../../kernel/index.ts';
import type { Quest } from './quest.ts';
import { aHive, everyHive, keepsBees, keptHives, whenever } from './yard.ts';

const A_WEEK = 7;
/** An egg is an egg for three days, so one seen on the fourth was laid since. */
const DAYS_FOR_NEW_EGGS = 4;

const fromDay = (day: number): Requirement => whenever((game) => today(game) >= day);
const fromYear = (year: number): Requirement => fromDay((year - 1) * DAYS_A_YEAR);

const treatedLately = ({ treatedOn }: Hive, game: Reader): boolean =>
  treatedOn !== null && today(game) - treatedOn < 2 * DAYS_A_MONTH;

/** The bees that were hived last, once they have had their week. */
function newestColony(game: Reader): string | undefined {
  const newest = keptHives(game).toSorted((a, b) => b.settledDay - a.settledDay)[0];
  return newest && !stillSettling(game, newest) ? newest.id : undefined;
}

export const BOBS_QUESTS: readonly Quest[] = [
  {
    id: 'bob-package',
    type: 'person',
    giver: 'bob',
    offer: 'g w',
    steps: [{ id: 'install', deed: 'installed', since: 'ever', unless: fromDay(A_WEEK) }],
    reward: { xp: 15, standing: 5, friendship: 4 },
  },
  {
    id: 'bob-inspection',
    type: 'person',
    giver: 'bob',
    after: 'bob-package',
    when: [fromDay(A_WEEK), inMonths('quickening', 'highSun')],
    hive: newestColony,
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'look', deed: 'inspected:thorough' },
      { id: 'report', ask: 'youngest', scene: 'p', right: 'g', wrong: 'w', again: true },
    ],
    thanks: 'p g',
    reward: { xp: 20, standing: 5, friendship: 5 },
  },
  {
    id: 'bob-harvest',
    type: 'person',
    giver: 'bob',
    after: 'bob-inspection',
    when: [inMonths('greening', 'highSun'), keepsBees],
    offer: { pages: 'p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'room', deed: 'addedBox:super', since: 'ever' },
      { id: 'take', deed: 'tookHoney' },
      { id: 'spin', deed: 'extracted', count: 5 },
      {
        id: 'first',
        scene: 'g p',
        choose: {
          bob: { reply: 'p', steps: [{ id: 'jarForBob', hand: { jars: 1 }, scene: 'n p' }], reward: { friendship: 5 } },
          june: {
            reply: 'w',
            steps: [{ id: 'jarForJune', hand: { jars: 1 }, with: 'june', scene: 'w g' }],
            reward: { friendship: { june: 8 } },
            thanks: 'p',
          },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 25, standing: 7, friendship: 5 },
  },
  {
    id: 'bob-winter',
    type: 'person',
    giver: 'bob',
    after: 'bob-package',
    when: [inMonths('fullEarth', 'reaping'), keepsBees],
    offer: { pages: 'w p', yes: 'p', later: 'w' },
    steps: [
      { id: 'deadout', deed: 'postmortem:heavy', since: 'ever' },
      {
        id: 'verdict',
        scene: 'w',
        choose: {
          mites: { reply: 'w p', reward: { xp: 5, teaches: ['varroa'] } },
          hunger: { reply: 'p w' },
          spare: { reply: 'p w', reward: { friendship: 3 } },
        },
      },
      { id: 'treat', until: everyHive(treatedLately) },
      { id: 'stores', until: everyHive((hive, game) => reserveOf(game, hive) === 'enough') },
      { id: 'mice', until: everyHive(({ fitted }) => fitted.includes('entrance-reducer')) },
    ],
    thanks: 'p g',
    reward: { xp: 25, standing: 7, friendship: 6 },
  },
  {
    id: 'bob-spring',
    type: 'person',
    giver: 'bob',
    after: 'bob-winter',
    when: [fromYear(2), inMonths('quickening', 'greening')],
    hive: aHive((hive, game) => !stillSettling(game, hive)),
    offer: { pages: 'g p', yes: 'p', later: 'p' },
    steps: [
      { id: 'look', deed: 'inspected:thorough' },
      { id: 'report', ask: 'mostly', scene: 'p', right: 'g', wrong: 'w', again: true },
      {
        id: 'plan',
        scene: 'p',
        choose: {
          feed: { reply: 'p', steps: [{ id: 'fed', deed: ['fed:thinSyrup', 'fed:pollenPatty'] }] },
          room: { reply: 'p', steps: [{ id: 'roomed', deed: ['rotated', 'addedBox'] }] },
          wait: {
            reply: 'g',
            steps: [
              { id: 'week', waitDays: A_WEEK },
              { id: 'lookAgain', deed: 'inspected', since: 'step' },
            ],
          },
        },
      },
    ],
    thanks: 'p g',
    reward: { xp: 50, standing: 7, friendship: 6 },
  },
  {
    id: 'bob-super',
    type: 'person',
    giver: 'bob',
    after: 'bob-spring',
    when: [inMonths('wideClover', 'fullEarth')],
    hive: aHive(hasSupers),
    offer: 'n you:w w w',
    steps: [
      { id: 'wait', waitDays: DAYS_FOR_NEW_EGGS },
      { id: 'look', deed: 'inspected:thorough', since: 'step' },
      { id: 'report', ask: 'eggs', scene: 'w', right: 'p', wrong: 'w', again: true },
      {
        id: 'secret',
        scene: 'w',
        choose: {
          keep: { reply: 'p', reward: { friendship: 5 } },
          tell: {
            reply: 'w',
            steps: [{ id: 'june', talk: 'w p', with: 'june' }],
            reward: { friendship: { june: 6 }, standing: 2 },
            thanks: 'p g',
          },
        },
      },
    ],
    thanks: 'w',
    reward: { xp: 60, standing: 5, friendship: 4 },
  },
  {
    id: 'bob-hip',
    type: 'person',
    giver: 'bob',
    after: 'bob-super',
    when: [inMonths('reaping', 'deepcold'), keepsBees],
    offer: { pages: 'p w you:p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'wrap', until: everyHive(({ fitted }) => fitted.includes('winter-wrap')) },
      { id: 'oxalic', deed: 'treated:oxalic', count: 'everyHive' },
      { id: 'listen', deed: 'checked:listen', count: 'everyHive', since: 'step' },
      {
        id: 'reason',
        scene: 'p w',
        needs: [inMonths('deepcold', 'kindlemonth')],
        choose: {
          manage: { reply: 'p', reward: { standing: 2 } },
          need: { reply: 'g', reward: { friendship: 4 } },
        },
      },
    ],
    thanks: 'p g',
    reward: { xp: 70, standing: 7, friendship: 6 },
  },
  {
    id: 'bob-stand',
    type: 'person',
    giver: 'bob',
    after: 'bob-hip',
    when: [fromYear(3), inMonths('greening', 'fullEarth'), questDone('bob-harvest'), keepsBees],
    offer: { pages: 'g p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'crop', deed: 'extracted', count: 30 },
      { id: 'debt', hand: { jars: 6 }, with: 'darlene', scene: 'n bob:p p bob:w p g' },
      { id: 'sign', scene: 'g p', choose: { mine: { reply: 'g' }, both: { reply: 'w g', reward: { friendship: 4 } } } },
      { id: 'paint', at: { place: 'home', thing: 'honey-stand' }, cost: { minutes: 40 }, scene: 'n p g' },
    ],
    reward: { xp: 100, standing: 9, friendship: { bob: 8, darlene: 6 } },
  },
];
