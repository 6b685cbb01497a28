import { hasEver } from '../../features/deeds/index.ts';
import { friends, fromYear, heard, months } from '../talk/when.ts';
import type { Quest } from './quest.ts';
import { keepsBees } from './yard.ts';

export const FRANKS_QUESTS: readonly Quest[] = [
  {
    id: 'frank-dry',
    type: 'person',
    giver: 'frank',
    when: [months('wideClover', 'fullEarth'), hasEver('sold'), keepsBees],
    offer: { pages: 'p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'caps', deed: 'saw:honey' },
      { id: 'spin', deed: 'extracted', count: 10 },
      { id: 'jar', hand: { jars: 1, grade: 'standard' }, scene: 'n g' },
    ],
    thanks: 'g',
    reward: { xp: 20, cents: 1200, standing: 5, friendship: 6, teaches: ['moisture'] },
  },
  {
    id: 'frank-bears',
    type: 'person',
    giver: 'frank',
    after: 'frank-dry',
    when: [friends(20)],
    offer: { pages: 'w p', yes: 'g', later: 'w' },
    steps: [
      {
        id: 'plan',
        scene: 'p',
        choose: {
          taste: { reply: 'g', steps: [{ id: 'tastes', hand: { jars: 3 }, scene: 'n' }], reward: { standing: 5 } },
          meet: {
            reply: 'p',
            steps: [{ id: 'orders', deed: 'filledOrder', count: 2 }],
            reward: { xp: 10 },
            thanks: 'g',
          },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 20, standing: 5, friendship: 6 },
  },
  {
    id: 'frank-shelf',
    type: 'person',
    giver: 'frank',
    after: 'frank-bears',
    when: [fromYear(2), friends(30)],
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'markets', deed: 'sold', count: 5, different: 'days' },
      { id: 'premium', hand: { jars: 1, grade: 'premium' }, scene: 'n' },
    ],
    anyOrder: true,
    thanks: 'g',
    reward: { xp: 60, cents: 1200, standing: 7, friendship: 6, teaches: ['bottling'] },
  },
  {
    id: 'frank-drums',
    type: 'person',
    giver: 'frank',
    after: 'frank-bears',
    when: [heard('frank.sums')],
    offer: { pages: 'w w', yes: 'p', later: 'w' },
    steps: [
      {
        id: 'say',
        scene: 'w',
        choose: {
          lend: {
            reply: 'w',
            steps: [{ id: 'gift', hand: { pounds: 12 }, scene: 'n' }],
            reward: { friendship: 12, standing: 5 },
            thanks: 'g',
          },
          label: {
            reply: 'p',
            steps: [{ id: 'contrast', hand: { jars: 2, varietal: 'any' }, scene: 'n' }],
            reward: { cents: 4000 },
          },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 60, standing: 5, friendship: 6 },
  },
  {
    id: 'frank-window',
    type: 'person',
    giver: 'frank',
    after: 'frank-drums',
    when: [heard('frank.shop')],
    offer: { pages: 'p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'pale', hand: { jars: 1, varietal: 'any', colour: [0, 1] }, scene: 'g' },
      { id: 'dark', hand: { jars: 1, varietal: 'any', colour: [3, 4] }, scene: 'g' },
      { id: 'middle', hand: { jars: 1, grade: 'premium' }, scene: 'p' },
    ],
    anyOrder: true,
    thanks: 'n g',
    reward: { xp: 100, cents: 6000, standing: 9, friendship: 8, teaches: ['varietals'] },
  },
];
