import { dateOf, DAYS_A_YEAR, MONTHS, type Month } from '#shared/domain/calendar.ts';
import type { LiveItem, SupplierId } from '#shared/domain/stocks.ts';
import { SUPPLIERS } from '../../content/suppliers.ts';

const DAYS_THEY_KEEP = 4;

const LAST_MONTH: Readonly<Record<LiveItem, Month>> = {
  'package-bees': 'wideClover',
  nuc: 'wideClover',
  'queen-bee': 'fullEarth',
};

const isSunday = (day: number): boolean => dateOf(day).weekday === 'sunday';

/** The days on which an order placed now might come. There are none out of season. */
export function deliveryDays(day: number, supplier: SupplierId, item: LiveItem): number[] {
  const [fewest, most] = SUPPLIERS[supplier].days;
  const spring = day - (day % DAYS_A_YEAR) + DAYS_A_YEAR;
  // Colonies that are booked in winter come on the first trucks of spring.
  const booked = item !== 'queen-bee' && dateOf(day).season === 'winter';
  const first = booked ? Math.max(spring, day + fewest) : day + fewest;
  return Array.from({ length: most - fewest + 1 }, (_, i) => first + i).filter(
    (due) => !isSunday(due) && MONTHS.indexOf(dateOf(due).month) <= MONTHS.indexOf(LAST_MONTH[item]),
  );
}

/** The last day on which a parcel is alive. It is never one on which the post office is shut. */
export const lastDayFor = (dueDay: number): number =>
  dueDay + DAYS_THEY_KEEP + Number(isSunday(dueDay + DAYS_THEY_KEEP));
