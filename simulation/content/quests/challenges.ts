import {
  caseOf,
  isMarked,
  isRecountDue,
  waltWillPhone,
  type Mark,
  type Trouble,
} from '../../features/trouble/index.ts';
import type { Quest, StateStep } from './quest.ts';
import { whenever } from './yard.ts';

const once = (id: string, trouble: Trouble, ...marks: Mark[]): StateStep => ({
  id,
  until: whenever((game) => marks.some((mark) => isMarked(game, trouble, mark))),
});

/** The last step is the outcome in the hive, and `features/trouble` ends the quest one way or the other when it is known. */
const outcome = (id: string, trouble: Trouble): StateStep => ({
  id,
  until: whenever((game) => !caseOf(game, trouble)),
});

export const CHALLENGES: readonly (Quest & { id: Trouble })[] = [
  {
    id: 'varroa',
    type: 'challenge',
    steps: [
      once('call', 'varroa', 'called', 'counted', 'treated'),
      once('meet', 'varroa', 'equipped', 'counted', 'treated'),
      once('count', 'varroa', 'counted', 'treated'),
      once('treat', 'varroa', 'treated'),
      { id: 'wait', until: whenever(isRecountDue) },
      outcome('recount', 'varroa'),
    ],
    reward: { xp: 30, standing: 3, friendship: { harwick: 4 }, teaches: ['deformed-wings'] },
  },
  {
    id: 'starvation',
    type: 'challenge',
    steps: [once('feed', 'starvation', 'fed'), outcome('taken', 'starvation')],
    reward: { xp: 10, teaches: ['feeding'] },
  },
  { id: 'robbing', type: 'challenge', steps: [outcome('reduce', 'robbing')], reward: { xp: 15, teaches: ['robbing'] } },
  {
    id: 'foulbrood',
    type: 'challenge',
    steps: [once('call', 'foulbrood', 'called'), outcome('test', 'foulbrood')],
    reward: { xp: 20, standing: 5, friendship: { harwick: 3 } },
    forfeit: { standing: 5 },
  },
  {
    id: 'pesticide',
    type: 'challenge',
    steps: [once('protect', 'pesticide', 'covered', 'dusk'), outcome('wait', 'pesticide')],
    reward: { xp: 15, friendship: { walt: 3 } },
    onFinish(game) {
      if (isMarked(game, 'pesticide', 'dusk')) waltWillPhone(game);
    },
  },
  { id: 'swarm', type: 'challenge', steps: [outcome('eggs', 'swarm')], reward: { xp: 20, teaches: ['mating'] } },
];
