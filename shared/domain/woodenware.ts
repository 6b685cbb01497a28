import type { Depth } from './comb.ts';
import type { WearStage } from './upkeep.ts';

export const PAINTS = ['white', 'teal', 'yellow', 'blue', 'pine'] as const;
export type Paint = (typeof PAINTS)[number];

export interface BoxPart {
  kind: Depth;
  paint: Paint;
  weathered?: WearStage;
  polished?: true;
}

/** What is drawn over a box's paint, each as the last words of a sprite's name. */
export const coatsOn = ({ weathered, polished }: BoxPart): string[][] => [
  ...(weathered ? [['worn', `${weathered}`]] : []),
  ...(polished ? [['polished']] : []),
];

/** A piece of a hive between its bottom board and its lid. */
export type HivePart = BoxPart | { kind: 'excluder' };

/** What can be fitted to the outside of a hive. Each is also an item. */
export const FITTINGS = ['feeder', 'entrance-reducer', 'winter-wrap'] as const;
export type Fitting = (typeof FITTINGS)[number];

export const FEEDS = ['thinSyrup', 'thickSyrup', 'sugar', 'pollenPatty'] as const;
export type Feed = (typeof FEEDS)[number];

/** The signs of sickness at the entrance, which bear a closer look. */
export const LOOKED_AT = ['crawlers', 'kWings', 'streaks', 'mummies', 'deadLarvae', 'slime', 'webbing'] as const;
export type LookedAt = (typeof LOOKED_AT)[number];

/** Trouble that shows at the entrance, and the wet burlap that keeps bees at home. */
export type DoorSign = LookedAt | 'stench' | 'starving' | 'robbed' | 'poisoned' | 'bearding' | 'covered';

/** What a hive wears, and how full its feeder is, from 0 to 1. Syrup without a feeder is in a package's can. */
export interface HiveDress {
  fitted: Fitting[];
  syrup: number;
  signs: DoorSign[];
  /** It wears the county's red tag. */
  tagged?: true;
  /** Its colony has died, and is still inside. */
  dead?: true;
}

/** How the winter stores stand: under 60 lb is low, and under 40 lb is critical. */
export type Reserve = 'enough' | 'low' | 'critical';
