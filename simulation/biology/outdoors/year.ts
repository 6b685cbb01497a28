import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';

/** Bee years begin on 8 April. They have 364 days, for which 7 April is left out. */
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const CALENDAR = MONTH_LENGTHS.flatMap((length, month) =>
  Array.from({ length }, (_, day) => `${String(month + 1).padStart(2, '0')}-${String(day + 1).padStart(2, '0')}`),
);
const FIRST = CALENDAR.indexOf('04-08');
const DATES = [...CALENDAR.slice(FIRST), ...CALENDAR.slice(0, FIRST)];

export const yearOf = (beeDay: number): number => Math.floor(beeDay / BEE_DAYS_A_YEAR);
export const dayOfYear = (beeDay: number): number => beeDay - yearOf(beeDay) * BEE_DAYS_A_YEAR;

/** As MM-DD. */
export const dateOn = (beeDay: number): string => DATES[dayOfYear(beeDay)]!;
export const isDate = (date: string): boolean => DATES.includes(date);
export const dayOfDate = (date: string): number => Math.min(BEE_DAYS_A_YEAR - 1, DATES.indexOf(date));

/** From the first date up to, but not including, the second. */
export const isBetween = (beeDay: number, from: string, to: string): boolean =>
  dayOfYear(beeDay - dayOfDate(from)) < dayOfYear(dayOfDate(to) - dayOfDate(from));

const MIDSUMMER = dayOfDate('06-21');
const HALF_YEAR = BEE_DAYS_A_YEAR / 2;

export const daysAreLengthening = (beeDay: number): boolean => dayOfYear(beeDay - MIDSUMMER) >= HALF_YEAR;

/** Hours from sunrise to sunset at 42° north, by Bhaskara's rational stand-in for the cosine. */
export function daylightHours(beeDay: number): number {
  const phase = dayOfYear(beeDay - MIDSUMMER + HALF_YEAR / 2);
  const x = (phase % HALF_YEAR) / HALF_YEAR;
  const swing = (16 * x * (1 - x)) / (5 - 4 * x * (1 - x));
  return 12.2 + 3.05 * (phase < HALF_YEAR ? swing : -swing);
}
