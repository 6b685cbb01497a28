import { BEE_DAYS_A_NIGHT, BEE_DAYS_A_YEAR, DAYS_A_MONTH, DAYS_A_YEAR, MONTHS } from '#shared/domain/calendar.ts';

/** Where a bee day falls on the game's calendar. It has a fraction where several pass in a night. */
export function placeOf(beeDay: number): number {
  const year = Math.floor(beeDay / BEE_DAYS_A_YEAR);
  let [left, day] = [beeDay - year * BEE_DAYS_A_YEAR, year * DAYS_A_YEAR];
  for (const month of MONTHS) {
    const passed = Math.min(left, BEE_DAYS_A_NIGHT[month] * DAYS_A_MONTH);
    day += passed / BEE_DAYS_A_NIGHT[month];
    left -= passed;
  }
  return day;
}

export const gameDayOf = (beeDay: number): number => Math.floor(placeOf(beeDay));
