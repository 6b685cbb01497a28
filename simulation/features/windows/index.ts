import { dayOfYear, DAYS_A_MONTH, DAYS_A_YEAR, type Month } from '#shared/domain/calendar.ts';
import type { Message } from '#shared/protocol/message.ts';
import { definePoint, type Reader } from '../../kernel/index.ts';

/** A stretch of the year outside which something cannot be done. It comes round every year, and may span the new one. */
export interface SeasonalWindow {
  /** What it is for, to follow “Last day to”: “prune your trees”. */
  text: Message;
  /** Windows with one text are told as one, and its `{of}` lists these. */
  of?: Message;
  /** Its first and last days, counted from the start of the year. */
  opens: number;
  closes: number;
  /** Whether this player could still lose something by letting it close. It must rest on nothing hidden. */
  matters(game: Reader): boolean;
  /** Too small a thing to get anyone out of bed for. */
  minor?: boolean;
}

/** The calendar marks the last day of each, and the morning's news warns of it beforehand. */
export const seasonalWindows = definePoint<SeasonalWindow>('windows.seasonal');

/** From the start of one month to the end of another. */
export const wholeMonths = (first: Month, last: Month = first): Pick<SeasonalWindow, 'opens' | 'closes'> => ({
  opens: dayOfYear(first, 1),
  closes: dayOfYear(last, DAYS_A_MONTH),
});

const daysFrom = (from: number, to: number): number => (((to - from) % DAYS_A_YEAR) + DAYS_A_YEAR) % DAYS_A_YEAR;

/** 0 on its last day, and null while it is shut. */
export function daysLeftIn({ opens, closes }: SeasonalWindow, day: number): number | null {
  const left = daysFrom(day, closes);
  return left <= daysFrom(opens, closes) ? left : null;
}
