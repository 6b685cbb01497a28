import type { Source } from './plants.ts';

/** The plants that grow in the meadows, in the order in which they bloom. */
export const WILD_FLOWERS = [
  'dandelion',
  'whiteClover',
  'bergamot',
  'coneflower',
  'sunflower',
  'goldenrod',
  'aster',
] as const satisfies Source[];
export type WildFlower = (typeof WILD_FLOWERS)[number];

export const FLOWER_STAGES = ['seedling', 'leaf', 'bud', 'bloom', 'seed', 'withered'] as const;
export type FlowerStage = (typeof FLOWER_STAGES)[number];

/** How many drawings there are of each flower at each stage. */
export const FLOWER_VARIANTS = 3;

export type BloomGrade = 'S' | 'A' | 'B' | 'C' | 'D' | 'F';

/** These keep to the turf, where they hide nothing and snow buries them. */
export const isLowGrowing = (flower: WildFlower): boolean => flower === 'dandelion' || flower === 'whiteClover';
