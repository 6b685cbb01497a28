export const DIFFICULTY_IDS = ['gentle', 'standard', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

/** Multiples of what Tanner and the bee suppliers charge, of the daughters that a mite raises, and of the chance of a sting. */
export const DIFFICULTIES: Readonly<Record<Difficulty, { prices: number; mites: number; stings: number }>> = {
  gentle: { prices: 0.85, mites: 0.8, stings: 0.5 },
  standard: { prices: 1, mites: 1, stings: 1 },
  hard: { prices: 1.2, mites: 1.15, stings: 1.5 },
};
