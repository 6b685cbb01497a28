import type { Deed } from '#shared/domain/deeds.ts';
import { hasEver } from '../../features/deeds/index.ts';
import { fromYear } from '../talk/when.ts';
import type { DeedStep, Quest } from './quest.ts';

const ever = (id: string, deed: Deed, count: number): DeedStep => ({ id, deed, count, since: 'ever' });
const sorts = (id: string, deed: Deed, count: number): DeedStep => ({ ...ever(id, deed, count), different: 'sorts' });

/** Each turns up in the journal once the player has made a start on its craft. */
const mastery = (quest: Omit<Quest, 'type'>): Quest => ({ type: 'mastery', anyOrder: true, ...quest });

export const MASTERY_QUESTS: readonly Quest[] = [
  mastery({
    id: 'combReader',
    when: [hasEver('inspected', 4)],
    steps: [ever('brisk', 'inspected:brisk', 40), ever('eggs', 'saw:eggs', 30), ever('drones', 'saw:drone', 5)],
    reward: { xp: 50, standing: 5, teaches: ['brood-pattern'] },
  }),
  mastery({
    id: 'queenSpotter',
    when: [hasEver('foundQueen', 2)],
    steps: [ever('often', 'foundQueen', 25), { id: 'yard', deed: 'foundQueen', count: 3, different: 'hives' }],
    reward: { xp: 50, standing: 5 },
  }),
  mastery({
    id: 'swarmCatcher',
    when: [hasEver('caughtSwarm')],
    steps: [
      ever('shaken', 'caughtSwarm:cluster', 3),
      ever('trapped', 'caughtSwarm:trap', 2),
      ever('hived', 'hivedSwarm', 4),
    ],
    reward: { xp: 50, standing: 7, items: [{ item: 'swarm-trap', count: 1 }] },
  }),
  mastery({
    id: 'queenBreeder',
    when: [hasEver('rearedQueen')],
    steps: [ever('reared', 'rearedQueen', 12), ever('away', 'rearedQueen:away', 3), ever('sold', 'soldQueen:fine', 4)],
    reward: { xp: 80, standing: 12 },
  }),
  mastery({
    id: 'dottedLine',
    when: [hasEver('markedQueen')],
    steps: [ever('marks', 'markedQueen', 5), { id: 'pins', deed: 'pinTested', count: 3, different: 'hives' }],
    reward: { xp: 50, standing: 5, teaches: ['failing-queen'] },
  }),
  mastery({
    id: 'cleanComb',
    when: [hasEver('frozeComb')],
    steps: [ever('frozen', 'frozeComb', 60), ever('renewed', 'renewedComb', 8), ever('traps', 'dosed:beetle-trap', 2)],
    reward: { xp: 40, items: [{ item: 'frames', count: 10 }] },
  }),
  mastery({
    id: 'quietHands',
    when: [hasEver('stung'), hasEver('inspected', 6)],
    steps: [ever('smoke', 'smoked', 40), ever('unstung', 'inspected:unstung', 30)],
    reward: { xp: 40, items: [{ item: 'honey-biscuits', count: 3 }] },
  }),
  mastery({
    id: 'quarterTon',
    when: [hasEver('tookHoney')],
    steps: [ever('supers', 'tookHoney:super', 15), ever('pounds', 'extracted', 500)],
    reward: { xp: 80, standing: 9, items: [{ item: 'empty-jar', count: 24 }] },
  }),
  mastery({
    id: 'honeyJudge',
    when: [hasEver('filledOrder')],
    steps: [
      ever('premium', 'sold:premium', 40),
      ever('varietal', 'bottled:varietal', 25),
      ever('orders', 'filledOrder', 12),
    ],
    reward: { xp: 60, cents: 50_00, standing: 7, teaches: ['varietals'] },
  }),
  mastery({
    id: 'overwinterer',
    when: [fromYear(2)],
    steps: [
      ever('oxalic', 'treated:oxalic', 4),
      ever('syrup', 'fed:thickSyrup', 6),
      ever('heft', 'checked:heft', 12),
      ever('unwrap', 'unfitted:winter-wrap', 4),
    ],
    reward: { xp: 60, standing: 7, items: [{ item: 'candy-board', count: 2 }] },
  }),
  mastery({
    id: 'circuitRider',
    when: [hasEver('movedHive')],
    steps: [
      ever('safely', 'movedHive:safely', 8),
      sorts('yards', 'hauledHoney', 3),
      ever('basswood', 'bottled:basswood', 20),
      ever('grange', 'tradedAtGrange:honey', 3),
    ],
    reward: { xp: 80, standing: 9 },
  }),
  mastery({
    id: 'naturalist',
    when: [hasEver('namedVisitor', 2)],
    steps: [
      sorts('kinds', 'namedVisitor', 8),
      ever('often', 'namedVisitor', 40),
      ever('mimic', 'namedVisitor:hoverfly', 3),
    ],
    reward: { xp: 40, standing: 5, items: [{ item: 'phacelia-seeds', count: 20 }] },
  }),
  mastery({
    id: 'kitchenGardener',
    when: [hasEver('sowed', 14)],
    steps: [sorts('crops', 'harvested', 14), ever('plants', 'harvested', 300), ever('dishes', 'made:dish', 20)],
    reward: { xp: 40, standing: 5, items: [{ item: 'lavender-seeds', count: 14 }] },
  }),
  mastery({
    id: 'joiner',
    when: [hasEver('made:frames')],
    steps: [ever('frames', 'made:frames', 60), ever('hive', 'made:complete-hive', 1), ever('built', 'built', 2)],
    reward: { xp: 40, standing: 5, items: [{ item: 'lumber', count: 10 }] },
  }),
];
