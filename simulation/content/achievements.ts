import type { AchievementId } from '#shared/domain/achievements.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { CROP_IDS } from '#shared/domain/crops.ts';
import type { Deed } from '#shared/domain/deeds.ts';
import { PERSON_IDS } from '#shared/domain/people.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { MEAD_IDS } from '#shared/domain/vessels.ts';
import { CANDLE_IDS } from '#shared/domain/wax.ts';
import { activityOf } from '../features/activity/index.ts';
import { inMonths, today } from '../features/clock/index.ts';
import type { Requirement } from '../kernel/index.ts';
import { whenever } from './quests/yard.ts';

/** Only deeds that the player knows to have been done belong here, since a medal or its progress would give away any other. */
export interface Achievement {
  /** Any of these counts, from the start of the game. */
  deeds: readonly Deed[];
  need: number;
  /** Counts how many of `deeds` have been done, and not how often. */
  different?: true;
  /** What the same act must also have been. */
  also?: Deed;
  /** What must be so at that moment. */
  when?: Requirement;
}

const once = (...deeds: Deed[]): Achievement => ({ deeds, need: 1 });
const times = (need: number, deed: Deed): Achievement => ({ deeds: [deed], need });
const sorts = (need: number, deeds: Deed[]): Achievement => ({ deeds, need, different: true });

const FLOWERS = SOURCES.filter((source) => source !== 'syrup' && source !== 'wildflower');

export const ACHIEVEMENTS: Readonly<Record<AchievementId, Achievement>> = {
  'first-look': once('inspected'),
  'her-majesty': once('foundQueen'),
  'gentle-hands': times(10, 'inspected:unstung'),
  'well-read': times(100, 'readFrames'),
  'called-it': once('calledHive:rightly'),
  'first-sting': once('stung'),

  'sugar-roll': once('tested:roll'),
  eviction: once('treated'),
  'second-opinion': sorts(3, ['tested:roll', 'tested:board', 'tested:fork']),
  'post-mortem': once('postmortem:rightly'),
  'first-dance': once('decodedDance'),
  fluent: sorts(
    3,
    SOURCES.map((source): Deed => `decodedDance:${source}`),
  ),

  'marked-queen': once('markedQueen'),
  'first-split': once('split'),
  'swarm-caught': once('caughtSwarm:cluster'),
  'bait-hive': once('caughtSwarm:trap'),
  'reared-queen': once('rearedQueen'),
  'swarm-lost': once('lostSwarm'),

  // Bob hives a package that is left on the porch, while the keeper sleeps.
  'moving-in': { ...once('installed'), when: whenever((game) => activityOf(game) !== 'resting') },
  'tucked-in': once('fitted:winter-wrap'),
  'winter-hum': { ...once('checked:listen'), when: inMonths('deepcold', 'kindlemonth') },
  'first-spring': once('wintered'),
  'ten-winters': times(10, 'wintered'),
  'fifth-year': { ...once('inspected'), when: whenever((game) => dateOf(today(game)).year >= 5) },

  'first-honey': once('extracted'),
  'to-order': times(5, 'filledOrder'),
  'three-flowers': sorts(
    3,
    FLOWERS.map((flower): Deed => `bottled:${flower}`),
  ),
  'blue-ribbon': once('showedHoney:blue'),
  'first-candle': once(...CANDLE_IDS.map((item): Deed => `made:${item}`)),
  'first-mead': once(...MEAD_IDS.map((item): Deed => `made:${item}`)),

  'kitchen-garden': sorts(
    6,
    CROP_IDS.map((crop): Deed => `harvested:${crop}`),
  ),
  'planted-tree': once('plantedTree'),
  'whole-town': sorts(
    PERSON_IDS.length,
    PERSON_IDS.map((person): Deed => `talked:${person}`),
  ),
  'close-friend': once('befriended:close'),
  impostor: once('namedVisitor:hoverfly'),
  'honey-for-bob': { ...once('gave:bob'), also: 'gave:honey-jar' },
};
