// The words in which a colony's life is told. Every `day` is a bee day.

/** Each sign that a keeper could have seen, and what it would have taken to see it. */
export const SIGN_SEEN_BY = {
  crawlers: 'outside',
  streaks: 'outside',
  light: 'outside',
  swarmed: 'outside',
  noStores: 'opening',
  noEggs: 'opening',
  droneBrood: 'opening',
  swarmCells: 'opening',
  queenCells: 'opening',
  crowded: 'opening',
  deadBrood: 'opening',
  manyMites: 'sampling',
} as const;
export type LifeSign = keyof typeof SIGN_SEEN_BY;
export const LIFE_SIGNS = Object.keys(SIGN_SEEN_BY) as LifeSign[];

/** The truth about a colony at the end of one bee day. */
export interface LifeRow {
  day: number;
  alive: boolean;
  workers: number;
  /** Worker eggs, larvae and pupae. */
  brood: number;
  /** Honey, nectar and stored syrup. */
  storesGrams: number;
  /** On the bees and under the caps. */
  mites: number;
  mitesRiding: number;
  /** How many boxes of each depth the hive had. */
  deeps: number;
  supers: number;
  signs: LifeSign[];
}

export const LIFE_DEEDS = [
  'feed',
  'treat',
  'medicate',
  'addBox',
  'takeBox',
  'takeHoney',
  'moveFrames',
  'cutCells',
  'inspect',
  'sample',
  'requeen',
  'removeQueen',
  'split',
  'unite',
  'move',
  'fit',
  'unfit',
] as const;
export type LifeDeedKind = (typeof LIFE_DEEDS)[number];

/** What the keeper did before the bees began that day. No two deeds of one day share both `kind` and `what`. */
export interface LifeDeed {
  day: number;
  kind: LifeDeedKind;
  /**
   * `feed`: a `Feed`. `treat`: oxalic, formic or synthetic. `medicate`: antibiotic, fumagillin, menthol, grease or trap.
   * `addBox`, `takeBox`: a `Depth`. `move`: the new `Site`. `fit`, `unfit`: excluder, reducer or wrap.
   */
  what?: string;
  /** Grams for `feed` and `takeHoney`, and the mites counted for `sample`. */
  amount?: number;
}

/** A deed that the keeper might have done. */
export const REMEDIES = [
  'oxalic',
  'formic',
  'synthetic',
  'syrup',
  'sugar',
  'requeen',
  'removeExcluder',
  'wrap',
  'addSuper',
] as const;
export type Remedy = (typeof REMEDIES)[number];

/** One decision made otherwise. To skip `takeHoney` is to leave the honey on. */
export type Change =
  | { kind: 'skip'; deed: LifeDeed }
  | { kind: 'shift'; deed: LifeDeed; weeks: number }
  | { kind: 'add'; remedy: Remedy; day: number };

export interface Decisions {
  /** Each of these can be skipped, or shifted by any of its `weeks`. Below 0 is sooner. */
  deeds: { deed: LifeDeed; weeks: number[] }[];
  /** The first days of the weeks in which each remedy makes sense. */
  remedies: { remedy: Remedy; days: number[] }[];
}

export interface LastChance {
  /** The first day of the week, on which the remedy is given. */
  day: number;
  remedy: Remedy;
  /** The day to which the colony then lives. */
  until: number;
}
