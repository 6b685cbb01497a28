import { type Month, WAKE_MINUTE } from './calendar.ts';
import { SUN } from './sun.ts';

/** The painting in which a day runs from left to right, in art pixels. */
export const DAY_SCENE = { w: 576, h: 150, hourWidth: 32, horizon: 84 } as const;

/** The small picture of one thing that happens in the day. */
export const DAY_CARD = { w: 112, h: 56 } as const;

/** Each whole hour is in the middle of its strip of the painting. */
export const columnOf = (minute: number): number => ((minute - WAKE_MINUTE) / 60 + 0.5) * DAY_SCENE.hourWidth;

export const minuteAt = (column: number): number => WAKE_MINUTE + (column / DAY_SCENE.hourWidth - 0.5) * 60;

const HIGHEST_ROW = 20;
const LONGEST_DAY_HOURS = 15;

/** Where the sun is, or after sunset the moon. A short day has a low sun. */
export function lampAt(month: Month, minute: number): { lamp: 'sun' | 'moon'; x: number; y: number } {
  const [rise, set] = SUN[month];
  const hour = minute / 60;
  const room = DAY_SCENE.horizon - HIGHEST_ROW;
  const x = Math.round(columnOf(minute));
  if (hour > set + 0.2) return { lamp: 'moon', x, y: Math.round(HIGHEST_ROW + (room * 0.7) / (1 + (hour - set) / 2)) };
  const share = (hour - rise) / (set - rise);
  const height = (4 * share * (1 - share) * (set - rise)) / LONGEST_DAY_HOURS;
  return { lamp: 'sun', x, y: Math.round(DAY_SCENE.horizon - 6 - height * (room - 6)) };
}
