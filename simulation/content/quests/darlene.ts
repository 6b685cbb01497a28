import { hasEver } from '../../features/deeds/index.ts';
import { atLevel } from '../../features/progress/index.ts';
import { questAnswer } from '../../features/quests/index.ts';
import { giveDarlenesQueen } from '../../features/rearing/index.ts';
import { colonies, friends, fromYear, heard, met, months } from '../talk/when.ts';
import type { Effect, Quest } from './quest.ts';
import { keepsBees, liftsLids, settledHive } from './yard.ts';

/** The daughter takes after the mother that the player chose. */
const handOverQueen: Effect = (game) => {
  const chosen = (['rich', 'thrifty'] as const).find((pick) => !questAnswer('darlene-mother', 'pick', pick)(game));
  giveDarlenesQueen(game, chosen ?? 'gentle');
};

export const DARLENES_QUESTS: readonly Quest[] = [
  {
    id: 'darlene-evidence',
    type: 'person',
    giver: 'darlene',
    when: [months('quickening', 'highSun'), met('darlene'), hasEver('inspected')],
    hive: settledHive,
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'look', deed: 'inspected:brisk' },
      { id: 'report', ask: 'eggs', scene: 'p', right: 'p', wrong: 'w', again: true },
    ],
    thanks: 'p',
    reward: { xp: 20, standing: 5, friendship: 8, teaches: ['brood-pattern'] },
  },
  {
    id: 'darlene-queen',
    type: 'person',
    giver: 'darlene',
    after: 'darlene-evidence',
    when: [months('greening', 'fullEarth'), friends(10), keepsBees],
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [{ id: 'find', deed: 'foundQueen', count: 2, different: 'days' }],
    thanks: 'g p',
    reward: { xp: 25, standing: 5, friendship: 10, teaches: ['queen'] },
  },
  {
    id: 'darlene-level',
    type: 'person',
    giver: 'darlene',
    after: 'darlene-queen',
    when: [fromYear(2), months('greening', 'wideClover'), colonies(2)],
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'all', deed: 'inspected', count: 'everyHive' },
      {
        id: 'remedy',
        scene: 'p',
        choose: {
          brood: { reply: 'p', steps: [{ id: 'move', deed: 'movedFrames' }], reward: { teaches: ['splitting'] } },
          queen: {
            reply: 'p',
            steps: [{ id: 'requeen', deed: 'requeened' }],
            reward: { xp: 20, teaches: ['requeening'] },
          },
          feed: { reply: 'p', steps: [{ id: 'syrup', deed: 'fed:thinSyrup' }] },
        },
      },
    ],
    thanks: 'p',
    reward: { xp: 50, standing: 5, friendship: 8 },
  },
  {
    id: 'darlene-eyes',
    type: 'person',
    giver: 'darlene',
    after: 'darlene-queen',
    when: [heard('darlene.eyes'), months('quickening', 'fullEarth')],
    offer: { pages: 'w p', yes: 'p', later: 'p' },
    steps: [
      {
        id: 'open',
        at: { place: 'county-road', thing: 'darlenes-hives' },
        cost: { minutes: 40, energy: 10 },
        needs: [liftsLids],
        scene: 'n n',
      },
      { id: 'tell', scene: 'p', choose: { wait: { reply: 'g', reward: { xp: 20 } }, buy: { reply: 'p' } } },
      { id: 'week', waitDays: 7 },
      {
        id: 'again',
        at: { place: 'county-road', thing: 'darlenes-hives' },
        cost: { minutes: 20, energy: 5 },
        needs: [liftsLids],
        scene: 'n',
      },
    ],
    thanks: 'you:g w',
    reward: { xp: 60, standing: 7, friendship: 10, teaches: ['mating'] },
  },
  {
    id: 'darlene-mother',
    type: 'person',
    giver: 'darlene',
    after: 'darlene-eyes',
    when: [heard('darlene.line'), atLevel(4), months('greening', 'highSun')],
    hive: settledHive,
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'look', deed: 'inspected:thorough' },
      { id: 'temper', ask: 'temper', scene: 'p', right: 'p', wrong: 'w', again: true },
      {
        id: 'hers',
        at: { place: 'county-road', thing: 'darlenes-hives' },
        cost: { minutes: 60, energy: 15 },
        needs: [liftsLids],
        scene: 'n',
      },
      { id: 'pick', scene: 'p', choose: { gentle: { reply: 'g' }, rich: { reply: 'p' }, thrifty: { reply: 'p' } } },
      { id: 'lesson', talk: 'p w p' },
      { id: 'bench', deed: 'built:rearing-area', since: 'ever' },
      { id: 'graft', deed: 'grafted:young', count: 6 },
      { id: 'cells', deed: 'placedCell', count: 2 },
      { id: 'cage', deed: 'rearedQueen' },
    ],
    thanks: 'p g p',
    reward: { xp: 100, standing: 7, friendship: 8 },
  },
  {
    id: 'darlene-line',
    type: 'person',
    giver: 'darlene',
    after: 'darlene-mother',
    when: [months('greening', 'highSun'), keepsBees],
    offer: { pages: 'p w', yes: 'p', later: 'p' },
    onStart: handOverQueen,
    steps: [
      { id: 'cage', deed: 'requeened' },
      { id: 'wait', waitDays: 14 },
      { id: 'eggs', deed: 'saw:eggs', since: 'step' },
      { id: 'report', talk: 'g p p' },
      { id: 'mark', deed: 'markedQueen' },
      { id: 'graft', deed: 'grafted:line', count: 3 },
      { id: 'heir', deed: 'rearedQueen:line' },
    ],
    thanks: 'p n g',
    reward: { xp: 100, standing: 9, friendship: 10, teaches: ['requeening'] },
  },
];
