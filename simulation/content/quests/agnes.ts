import { hasEver } from '../../features/deeds/index.ts';
import { friends, months } from '../talk/when.ts';
import type { Quest } from './quest.ts';

export const AGNES_QUESTS: readonly Quest[] = [
  {
    id: 'agnesPitchers',
    type: 'person',
    giver: 'agnes',
    when: [months('highSun', 'reaping'), friends(5), hasEver('tookHoney')],
    offer: { pages: 'p w', yes: 'g', later: 'p' },
    steps: [{ id: 'honey', hand: { pounds: 4, grade: 'standard' } }],
    thanks: 'p g',
    reward: { xp: 15, cents: 28_00, standing: 5, friendship: 6 },
  },
];
