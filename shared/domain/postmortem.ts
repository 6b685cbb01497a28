/** What a colony can die of, as finely as its remains can tell. The text of each is `cause.<id>`. */
export const CAUSES = [
  'starvation',
  /** Starved with honey in the hive: beside the cluster, or over an excluder. */
  'isolation',
  'mites',
  'queenFailure',
  'foulbrood',
  /** Too few bees to keep warm, or in mild weather to keep house. */
  'cold',
  'nosema',
  'trachealMites',
  'poisoning',
  'robbing',
] as const;
export type Cause = (typeof CAUSES)[number];

/** What can be found in a dead hive, and where. The texts of each are under `clue.<id>`. */
export const CLUE_PLACES = {
  /** Brown streaks on the landing board and the front wall. */
  streaks: 'board',
  /** A carpet of dead bees, or next to none. One of the two is always there. */
  deadPile: 'board',
  fewDead: 'board',
  crumpledWings: 'board',
  /** Wings held out from the body in a K. */
  splayedWings: 'board',
  /** Heaped at the door with their tongues out. */
  tonguesOut: 'board',
  /** Small drones among the dead. */
  deadDrones: 'board',
  manyMites: 'board',
  fewMites: 'board',
  /** Coarse flakes of torn capping. */
  waxFlakes: 'board',

  cluster: 'comb',
  tinyCluster: 'comb',
  headsDown: 'comb',
  /** In the middle of the cluster. Where she is missing, `noQueen` is in her place. */
  queen: 'comb',
  noQueen: 'comb',
  bareComb: 'comb',
  honeyInReach: 'comb',
  honeyOutOfReach: 'comb',
  honeyOverExcluder: 'comb',
  /** Stores left by a colony that died in warm weather, when distance was no bar. */
  honeyLeft: 'comb',
  frass: 'comb',
  pinholes: 'comb',
  sunkenCaps: 'comb',
  scale: 'comb',
  twistedLarvae: 'comb',
  chilledBrood: 'comb',
  droneBrood: 'comb',
  manyEggs: 'comb',
  queenCells: 'comb',
  raggedComb: 'comb',
  mold: 'comb',
  waxMoth: 'comb',
  hiveBeetle: 'comb',
} as const;
export type ClueId = keyof typeof CLUE_PLACES;
export const CLUES = Object.keys(CLUE_PLACES) as [ClueId, ...ClueId[]];
