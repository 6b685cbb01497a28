import type { BuffId, MealId } from '#shared/domain/meals.ts';

export const MEALS: Readonly<Record<MealId, { cents: number; energy: number; buff: BuffId }>> = {
  breakfast: { cents: 9_00, energy: 40, buff: 'hearty' },
  looseMeat: { cents: 6_00, energy: 30, buff: 'brisk' },
  tenderloin: { cents: 11_00, energy: 60, buff: 'steady' },
  chili: { cents: 10_00, energy: 45, buff: 'keen' },
  pie: { cents: 5_00, energy: 20, buff: 'sharp' },
};

export const SACK_LUNCH = { cents: 7_00, energy: 35 };

/** What each buff multiplies: the energy of work, walking speed, stings, XP, and the chance of the queen being hidden. */
export const BUFF_FACTORS: Readonly<Record<BuffId, number>> = {
  hearty: 0.7,
  brisk: 1.25,
  steady: 0.5,
  keen: 1.2,
  sharp: 0.25,
};
