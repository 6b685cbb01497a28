import { z } from 'zod';
import { STOCKS } from '#shared/domain/stocks.ts';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';

export const GRADES = ['S', 'A', 'B', 'C', 'D', 'F'] as const;
export { STOCKS };
export type Grade = (typeof GRADES)[number];
export type Stock = (typeof STOCKS)[number];

export const queenSchema = z.object({
  grade: z.enum(GRADES),
  stock: z.enum(STOCKS),
  bornOn: z.int(),
  state: z.enum(['caged', 'virgin', 'mated', 'laying']),
  /** The first day on which she can pass to her next state. */
  readyOn: z.int(),
});
export type Queen = z.infer<typeof queenSchema>;

const LAYING_BY_GRADE: Readonly<Record<Grade, number>> = { S: 1.25, A: 1.1, B: 1, C: 0.85, D: 0.65, F: 0 };
const LAYING_BY_YEAR = [1, 1.05, 0.85, 0.65, 0.4, 0.2];

const yearsOld = (queen: Queen, beeDay: number): number =>
  Math.max(0, Math.floor((beeDay - queen.bornOn) / BEE_DAYS_A_YEAR));

/** Her laying, as a multiple of a young B queen's. */
export const vigourOf = (queen: Queen, beeDay: number): number =>
  LAYING_BY_GRADE[queen.grade] * LAYING_BY_YEAR[Math.min(LAYING_BY_YEAR.length - 1, yearsOld(queen, beeDay))]!;

/** Multiples of the common bee's. `springLaying` applies while the days are short and lengthening. */
interface Traits {
  laying: number;
  springLaying: number;
  appetite: number;
  swarming: number;
  miteBreeding: number;
  temper: number;
}

export const TRAITS: Readonly<Record<Stock, Traits>> = {
  italian: { laying: 1.03, springLaying: 1, appetite: 1.03, swarming: 1, miteBreeding: 1, temper: 1 },
  carniolan: { laying: 0.98, springLaying: 1.1, appetite: 0.87, swarming: 1.8, miteBreeding: 1, temper: 0.9 },
  buckfast: { laying: 1, springLaying: 1, appetite: 0.97, swarming: 0.7, miteBreeding: 0.97, temper: 0.5 },
  russian: { laying: 0.92, springLaying: 0.9, appetite: 0.87, swarming: 1.3, miteBreeding: 0.8, temper: 1.8 },
  caucasian: { laying: 0.97, springLaying: 0.7, appetite: 0.93, swarming: 0.7, miteBreeding: 1, temper: 0.7 },
};
