import { DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import type { Fitting } from '#shared/domain/woodenware.ts';
import { today } from '../../features/clock/index.ts';
import { hasSupers, reserveOf } from '../../features/hives/index.ts';
import { season } from '../talk/when.ts';
import type { Quest } from './quest.ts';
import { everyHive, keepsBees, keptHives, whenever } from './yard.ts';

const goal = (cents: number, quest: Omit<Quest, 'type' | 'reward'>): Quest => ({
  type: 'seasonal',
  anyOrder: true,
  forfeit: { standing: 5 },
  reward: { xp: 30, cents, standing: 13 },
  ...quest,
});

const allWear = (fitting: Fitting) => everyHive(({ fitted }) => fitted.includes(fitting));

/** A treatment given just before the goal was taken on need not be given twice. */
const allTreated = everyHive(
  ({ treatedOn }, game) => treatedOn !== null && today(game) - treatedOn <= 2 * DAYS_A_MONTH,
);

export const SEASONAL_GOALS: readonly Quest[] = [
  goal(20_00, {
    id: 'springReview',
    when: [season('spring'), keepsBees],
    due: { month: 'greening' },
    steps: [
      { id: 'open', deed: 'inspected:thorough', count: 'everyHive' },
      { id: 'eggs', deed: 'saw:eggs' },
      { id: 'pollen', deed: 'saw:pollen' },
      { id: 'feed', deed: ['fed:thinSyrup', 'fed:pollenPatty'] },
    ],
  }),
  goal(25_00, {
    id: 'aheadOfTheSwarm',
    when: [season('spring'), keepsBees],
    due: { month: 'greening' },
    steps: [
      { id: 'room', until: whenever((game) => keptHives(game).some(hasSupers)) },
      { id: 'watch', deed: 'inspected:thorough', count: 4, different: 'days' },
      { id: 'drones', deed: 'saw:drone' },
    ],
  }),
  goal(20_00, {
    id: 'sowForTheBees',
    when: [season('spring')],
    due: { month: 'greening' },
    steps: [
      { id: 'forage', deed: ['sowed:borage', 'sowed:phacelia', 'sowed:crimsonClover', 'sowed:buckwheat'], count: 20 },
      { id: 'variety', deed: 'sowed', count: 4, different: 'sorts' },
      { id: 'water', deed: 'watered', count: 3, different: 'days' },
    ],
  }),
  goal(40_00, {
    id: 'combToCounter',
    when: [season('summer'), keepsBees],
    due: { month: 'highSun' },
    steps: [
      { id: 'take', deed: 'tookHoney' },
      { id: 'spin', deed: 'extracted', count: 10 },
      { id: 'bottle', deed: 'bottled', count: 10 },
      { id: 'sell', deed: 'sold', count: 5 },
    ],
  }),
  goal(30_00, {
    id: 'bridgeTheGap',
    when: [season('summer'), keepsBees],
    due: { month: 'highSun' },
    steps: [
      { id: 'sow', deed: ['sowed:buckwheat', 'sowed:sunflower', 'sowed:cosmos'], count: 20 },
      { id: 'water', at: { place: 'home', thing: 'birdbath' }, cost: { energy: 2, minutes: 15 }, scene: 'n' },
      { id: 'peek', deed: 'checked:quick', count: 3, different: 'days' },
      { id: 'stores', deed: 'saw:honey', count: 'everyHive' },
    ],
  }),
  goal(30_00, {
    id: 'cleanWinterBees',
    when: [season('fall'), keepsBees],
    due: { month: 'reaping', day: 7 },
    steps: [
      { id: 'supers', until: everyHive((hive) => !hasSupers(hive)) },
      { id: 'treat', until: allTreated },
      { id: 'brood', deed: 'saw:capped', count: 'everyHive' },
    ],
  }),
  goal(40_00, {
    id: 'buttonUp',
    when: [season('fall'), keepsBees],
    due: { month: 'reaping' },
    steps: [
      { id: 'stores', until: everyHive((hive, game) => reserveOf(game, hive) === 'enough') },
      { id: 'mice', until: allWear('entrance-reducer') },
      { id: 'wrap', until: allWear('winter-wrap') },
    ],
  }),
  goal(25_00, {
    id: 'winterRounds',
    when: [season('winter'), keepsBees],
    due: { month: 'kindlemonth' },
    steps: [
      { id: 'heft', deed: 'checked:heft', count: 'everyHive' },
      { id: 'listen', deed: 'checked:listen', count: 3, different: 'days' },
      { id: 'debris', deed: 'checked:debris' },
      { id: 'sugar', deed: 'fed:sugar' },
    ],
  }),
  goal(35_00, {
    id: 'winterBench',
    when: [season('winter')],
    due: { month: 'kindlemonth' },
    steps: [
      { id: 'frames', deed: 'made:frames', count: 10 },
      { id: 'box', deed: ['made:super-box', 'made:deep-box', 'made:complete-hive'] },
      { id: 'patties', deed: 'made:pollen-patty' },
    ],
  }),
];
