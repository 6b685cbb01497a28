import { z } from 'zod';
import { ramp } from '#shared/domain/numbers.ts';
import { MARK_COLOURS, STOCKS } from '#shared/domain/stocks.ts';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { SITES } from '../outdoors/sites.ts';
import { traitsSchema } from '../queens/traits.ts';
import type { QueenLook } from '#shared/domain/queens.ts';

export const GRADES = ['S', 'A', 'B', 'C', 'D', 'F'] as const;
export { STOCKS };
export type Grade = (typeof GRADES)[number];
export type Stock = (typeof STOCKS)[number];

export const FOREBEARS_KEPT = 4;
const id = z.string().min(1).max(40);

export const queenSchema = z.object({
  id,
  /** Her mother first, then her grandmother. */
  forebears: z.array(id).max(FOREBEARS_KEPT),
  grade: z.enum(GRADES),
  stock: z.enum(STOCKS),
  bornOn: z.int(),
  state: z.enum(['caged', 'virgin', 'mated', 'laying']),
  /** The first day on which she can pass to her next state, or once she lays, the day that she began. */
  readyOn: z.int(),
  genes: traitsSchema,
  /** The mean of the drones that she mated with. */
  mates: traitsSchema.nullable(),
  matedAt: z.enum(SITES).nullable(),
  /** The day by which the last of their sperm is gone. */
  spentOn: z.int(),
  mark: z.enum(MARK_COLOURS).nullable(),
  clipped: z.boolean(),
});
export type Queen = z.infer<typeof queenSchema>;

const LAYING_BY_GRADE: Readonly<Record<Grade, number>> = { S: 1.25, A: 1.1, B: 1, C: 0.85, D: 0.65, F: 0 };
const LAYING_BY_YEAR = [1, 1.05, 0.85, 0.65, 0.4, 0.2];

const yearsOld = (queen: Queen, beeDay: number): number =>
  Math.max(0, Math.floor((beeDay - queen.bornOn) / BEE_DAYS_A_YEAR));

/** Her laying, as a multiple of a young B queen's. */
export const vigourOf = (queen: Queen, beeDay: number): number =>
  LAYING_BY_GRADE[queen.grade] * LAYING_BY_YEAR[Math.min(LAYING_BY_YEAR.length - 1, yearsOld(queen, beeDay))]!;

const RUNNING_OUT_DAYS = 120;

/** The share of the eggs meant for workers that she can no longer fertilise, and that become drones. */
export const unfertilisedShare = ({ spentOn }: Queen, beeDay: number): number => {
  const used = ramp(beeDay, spentOn - RUNNING_OUT_DAYS, spentOn);
  return used * used;
};

export function lookOf({ bornOn, mark, clipped }: Queen, beeDay: number): QueenLook {
  const years = (beeDay - bornOn) / BEE_DAYS_A_YEAR;
  return { wear: years < 0.5 ? 'young' : years < 2 ? 'prime' : 'worn', mark, clipped };
}
