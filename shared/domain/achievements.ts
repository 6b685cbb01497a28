/** The shelves of Bob's cabinet, and what stands on each from left to right. Saves and Steam know these ids. */
export const SHELVES = {
  comb: ['first-look', 'her-majesty', 'gentle-hands', 'well-read', 'called-it', 'first-sting'],
  clues: ['sugar-roll', 'eviction', 'second-opinion', 'post-mortem', 'first-dance', 'fluent'],
  queens: ['marked-queen', 'first-split', 'swarm-caught', 'bait-hive', 'reared-queen', 'swarm-lost'],
  years: ['moving-in', 'tucked-in', 'winter-hum', 'first-spring', 'ten-winters', 'fifth-year'],
  honey: ['first-honey', 'to-order', 'three-flowers', 'blue-ribbon', 'first-candle', 'first-mead'],
  town: ['kitchen-garden', 'planted-tree', 'whole-town', 'close-friend', 'impostor', 'honey-for-bob'],
} as const;

export type Shelf = keyof typeof SHELVES;
export type AchievementId = (typeof SHELVES)[Shelf][number];

export const ACHIEVEMENT_IDS: readonly AchievementId[] = Object.values(SHELVES).flat();

/** Neither the name nor the picture of these is shown until they are earned. */
export const SECRET_ACHIEVEMENTS: readonly AchievementId[] = ['first-sting', 'swarm-lost', 'impostor', 'honey-for-bob'];

/** Its API name in Steamworks, such as `FIRST_LOOK`. */
export const steamNameOf = (id: AchievementId): string => id.toUpperCase().replaceAll('-', '_');

/** Where things are in the painting of the cabinet. A bay is one medal's place, with the edge of its shelf. */
export const CABINET = {
  left: 112,
  top: 68,
  bay: { w: 42, h: 50 },
  edge: 11,
  easel: { x: 504, y: 68, size: 64 },
} as const;
