export const MONTHS = [
  'quickening',
  'greening',
  'wideClover',
  'highSun',
  'fullEarth',
  'reaping',
  'deepcold',
  'kindlemonth',
] as const;
export const SEASONS = ['spring', 'summer', 'fall', 'winter'] as const;
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

export type Month = (typeof MONTHS)[number];
export type Season = (typeof SEASONS)[number];
export type Weekday = (typeof WEEKDAYS)[number];

export const DAYS_A_MONTH = 28;
export const DAYS_A_YEAR = 224;
export const BEE_DAYS_A_YEAR = 364;

/** Minutes count from the midnight before the day, so the small hours are past 1,440. */
export const WAKE_MINUTE = 6 * 60;
export const LAST_MINUTE = 26 * 60;

/** Biology is never rescaled. The quiet months pass faster instead, by running more bee days in a night. */
export const BEE_DAYS_A_NIGHT: Readonly<Record<Month, number>> = {
  quickening: 1,
  greening: 1,
  wideClover: 1,
  highSun: 1,
  fullEarth: 2,
  reaping: 2,
  deepcold: 3,
  kindlemonth: 2,
};

export interface GameDate {
  /** From 1. */
  year: number;
  month: Month;
  /** 1 to 28. */
  dayOfMonth: number;
  weekday: Weekday;
  season: Season;
}

/** `day` counts game days from 0, the first Monday of Quickening in Year 1. Bob’s last summer is before it. */
export function dateOf(day: number): GameDate {
  const ofYear = day - DAYS_A_YEAR * Math.floor(day / DAYS_A_YEAR);
  const month = Math.floor(ofYear / DAYS_A_MONTH);
  return {
    year: Math.floor(day / DAYS_A_YEAR) + 1,
    month: MONTHS[month]!,
    dayOfMonth: (ofYear % DAYS_A_MONTH) + 1,
    weekday: WEEKDAYS[ofYear % 7]!,
    season: SEASONS[month >> 1]!,
  };
}

/** Counts game days from 0, on the first of Quickening. */
export const dayOfYear = (month: Month, dayOfMonth: number): number =>
  MONTHS.indexOf(month) * DAYS_A_MONTH + dayOfMonth - 1;

export const weekOf = (day: number): number => Math.floor(day / 7);

/** The bee day on which a game day is played. Bee day 0 stands for 8 April of Year 1. */
export function beeDayOf(day: number): number {
  const dayOfYear = day % DAYS_A_YEAR;
  return MONTHS.reduce(
    (sum, month, i) =>
      sum + BEE_DAYS_A_NIGHT[month] * Math.min(DAYS_A_MONTH, Math.max(0, dayOfYear - i * DAYS_A_MONTH)),
    Math.floor(day / DAYS_A_YEAR) * BEE_DAYS_A_YEAR,
  );
}
