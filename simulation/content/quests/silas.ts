import { fromYear, level, met } from '../talk/when.ts';
import type { Quest } from './quest.ts';

const RUIN = { place: 'home', thing: 'site-honey-house' } as const;

export const SILASS_QUESTS: readonly Quest[] = [
  {
    id: 'silas-square',
    type: 'person',
    giver: 'silas',
    when: [met('silas')],
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'make', deed: 'made:super-box' },
      {
        id: 'gap',
        scene: 'n p',
        choose: { comb: { reply: 'g', reward: { xp: 5 } }, glue: { reply: 'p' }, nothing: { reply: 'p' } },
      },
    ],
    thanks: 'p',
    reward: { xp: 15, standing: 5, friendship: 8, items: [{ item: 'lumber', count: 6 }], teaches: ['bee-space'] },
  },
  {
    id: 'silas-sills',
    type: 'person',
    giver: 'silas',
    after: 'silas-square',
    offer: { pages: 'w p', yes: 'p', later: 'p' },
    steps: [
      { id: 'knock', at: RUIN, cost: { minutes: 30, energy: 8 }, scene: 'n n' },
      {
        id: 'boxes',
        scene: 'g p',
        choose: {
          burn: { reply: 'p', reward: { items: [{ item: 'frames', count: 20 }] } },
          keep: { reply: 'p', reward: { friendship: { bob: 5 }, items: [{ item: 'entrance-reducer', count: 2 }] } },
        },
      },
      { id: 'clear', at: RUIN, cost: { minutes: 90, energy: 25 }, scene: 'n' },
      { id: 'wood', hand: { item: 'lumber', count: 10 }, scene: 'n' },
    ],
    thanks: 'p',
    reward: { xp: 20, standing: 5, friendship: 8, teaches: ['dead-out'] },
  },
  {
    id: 'silas-hands',
    type: 'person',
    giver: 'silas',
    after: 'silas-sills',
    offer: { pages: 'w p', yes: 'p', later: 'p' },
    steps: [
      {
        id: 'cut',
        at: { place: 'cedar-bend', thing: 'silas-workshop' },
        takes: { item: 'lumber', count: 4 },
        cost: { minutes: 120, energy: 20 },
        scene: 'silas:p n',
      },
      { id: 'dry', waitDays: 1 },
      {
        id: 'flaw',
        scene: 'w p',
        choose: {
          redo: {
            reply: 'g',
            steps: [
              {
                id: 'again',
                at: { place: 'cedar-bend', thing: 'silas-workshop' },
                takes: { item: 'lumber', count: 1 },
                cost: { minutes: 60, energy: 10 },
                scene: 'n',
              },
            ],
            reward: { xp: 20, friendship: 4 },
          },
          leave: { reply: 'p', reward: { friendship: 4 } },
        },
      },
      { id: 'raise', deed: 'built:honey-house', since: 'ever' },
    ],
    thanks: 'p g p',
    reward: { xp: 60, standing: 7, friendship: 8, items: [{ item: 'deep-box', count: 1 }] },
  },
  {
    id: 'silas-alone',
    type: 'person',
    giver: 'silas',
    after: 'silas-hands',
    when: [fromYear(2), level(2)],
    offer: { pages: 'p p', yes: 'p', later: 'p' },
    steps: [
      { id: 'raise', deed: 'built:honey-house-2', since: 'ever' },
      { id: 'spin', deed: 'extracted:indoors', since: 'step' },
    ],
    thanks: 'n g',
    reward: { xp: 90, standing: 9, friendship: 10, items: [{ item: 'hardware', count: 4 }] },
  },
];
