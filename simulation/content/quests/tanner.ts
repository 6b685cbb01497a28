import { inMonths } from '../../features/clock/index.ts';
import { hasEver } from '../../features/deeds/index.ts';
import type { Quest } from './quest.ts';
import { keepsBees } from './yard.ts';

export const TANNERS_QUESTS: readonly Quest[] = [
  {
    id: 'tannersCustomer',
    type: 'person',
    giver: 'tanner',
    when: [inMonths('greening', 'highSun'), keepsBees, hasEver('inspected', 2)],
    offer: { pages: 'p w', yes: 'p', later: 'p' },
    steps: [
      { id: 'look', deed: 'inspected:thorough' },
      { id: 'report', ask: 'pollen', scene: 'p', right: 'p', wrong: 'w', again: true },
      {
        id: 'advise',
        scene: 'p',
        choose: {
          save: { reply: 'p', reward: { standing: 2 } },
          recipe: {
            reply: 'p',
            steps: [{ id: 'sample', hand: { item: 'pollen-patty', count: 1 }, scene: 'p' }],
            reward: { items: [{ item: 'soy-flour', count: 2 }] },
            thanks: 'g',
          },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 15, standing: 5, friendship: 6 },
  },
];
