import { z } from 'zod';
import { tick } from '#shared/contracts/clock.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { beeDayOf, dateOf, LAST_MINUTE, MONTHS, WAKE_MINUTE, type Month } from '#shared/domain/calendar.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import {
  definePoint,
  defineSignal,
  defineSlice,
  handle,
  type Feature,
  type Reader,
  type Requirement,
  type Writer,
} from '../../kernel/index.ts';
import { free } from '../activity/index.ts';

const MIDNIGHT = 24 * 60;

const slice = defineSlice(
  'clock',
  z.object({ day: z.int().min(0).max(1_000_000), minute: z.int().min(WAKE_MINUTE).max(LAST_MINUTE) }),
  {
    day: 0,
    minute: WAKE_MINUTE,
  },
);

/** It is two in the morning. */
export const dayRanOut = defineSignal<null>('clock.dayRanOut');

/** A minute has passed with the player free in the world. */
export const clockTicked = defineSignal<null>('clock.ticked');

/** The clock has struck this many hours, waking or sleeping. */
export const hoursPassed = defineSignal<number>('clock.hoursPassed');

export interface Mark {
  text: Message;
  routine: boolean;
  /** It is no news to someone who has slept through it. */
  fleeting?: boolean;
}

/** Whatever falls on a given day. A rest until the next event stops for any that is not `routine`. */
export const calendarMarks = definePoint<(day: number) => Mark | null>('clock.marks');

export const today = (game: Reader): number => game.read(slice).day;
export const minuteNow = (game: Reader): number => game.read(slice).minute;
export const beeDayNow = (game: Reader): number => beeDayOf(today(game));

/** The first morning, from today on, that is no earlier than a bee day. */
export function dayReaching(game: Reader, beeDay: number): number {
  let day = today(game);
  while (beeDayOf(day) < beeDay) day++;
  return day;
}

function strikeHours(game: Writer, fromMinute: number, toMinute: number): void {
  const hours = Math.floor(toMinute / 60) - Math.floor(fromMinute / 60);
  if (hours > 0) game.emit(hoursPassed, hours);
}

/** Goes straight to a time, with nothing happening on the way. */
export function setClock(game: Writer, day: number, minute: number): void {
  Object.assign(game.edit(slice), { day, minute });
}

export function beginNextDay(game: Writer): void {
  strikeHours(game, minuteNow(game), MIDNIGHT + WAKE_MINUTE);
  const clock = game.edit(slice);
  clock.day += 1;
  clock.minute = WAKE_MINUTE;
}

/** Whether today falls from the start of one month to the end of another in the same year. */
export function isBetween(game: Reader, first: Month, last: Month): boolean {
  const now = MONTHS.indexOf(dateOf(today(game)).month);
  return now >= MONTHS.indexOf(first) && now <= MONTHS.indexOf(last);
}

export const inMonths =
  (first: Month, last: Month = first): Requirement =>
  (game) =>
    isBetween(game, first, last)
      ? null
      : message('refusal.outOfSeason', { first: message(`month.${first}`), last: message(`month.${last}`) });

function passMinutes(game: Writer, minutes: number): void {
  const before = minuteNow(game);
  const after = Math.min(LAST_MINUTE, before + minutes);
  game.edit(slice).minute = after;
  strikeHours(game, before, after);
  if (before < MIDNIGHT && after >= MIDNIGHT) game.emit(noticed, { tone: 'warning', text: message('clock.late') });
}

export const clock: Feature = {
  slices: [slice],
  handlers: [
    handle(tick, {
      check: (game) => ({ refusals: [free(game)] }),
      apply(game) {
        passMinutes(game, 1);
        game.emit(clockTicked, null);
        if (minuteNow(game) === LAST_MINUTE) game.emit(dayRanOut, null);
      },
    }),
  ],
  payment: {
    refusal: (game, { minutes = 0 }) =>
      minutes > 0 && minuteNow(game) + minutes > LAST_MINUTE && message('refusal.tooLate'),
    charge(game, { minutes }) {
      if (minutes) passMinutes(game, minutes);
    },
  },
};
