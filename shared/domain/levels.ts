/** From Level 1 up. A level is also the knowledge tier of an inspection. */
export const LEVELS = [
  { fromXp: 0, hives: 2 },
  { fromXp: 400, hives: 4 },
  { fromXp: 2800, hives: 8 },
  { fromXp: 6500, hives: 15 },
  { fromXp: 12_000, hives: 50 },
] as const;
