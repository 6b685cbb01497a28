import type { RestGoal } from '#shared/contracts/rest.ts';
import { dayOfYear, DAYS_A_MONTH, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isMarketDay } from '../../content/people.ts';
import type { Reader } from '../../kernel/index.ts';
import { calendarMarks, isBetween, today, type Mark } from '../clock/index.ts';
import { allHives, hasCappedSuper, hasSupers, livingColony } from '../hives/index.ts';

/** How far ahead the bedside calendar goes. */
const DAYS_AHEAD = 2 * DAYS_A_MONTH;

export const daysAhead = (game: Reader): number[] => Array.from({ length: DAYS_AHEAD }, (_, i) => today(game) + i + 1);

export const marksOn = (game: Reader, day: number): Mark[] =>
  game.gather(calendarMarks).flatMap((mark) => mark(day) ?? []);

export const aSuperIsCapped = (game: Reader): boolean => allHives(game).some((hive) => hasCappedSuper(game, hive));

/** The latest morning on which a rest will end. */
export function lastMorning(game: Reader, goal: RestGoal): number {
  const day = today(game);
  switch (goal.until) {
    case 'tomorrow':
      return day + 1;
    case 'date':
      return goal.day;
    case 'market':
      return daysAhead(game).find(isMarketDay)!;
    case 'event':
      return daysAhead(game).find((later) => marksOn(game, later).some((mark) => !mark.routine)) ?? day + DAYS_AHEAD;
    case 'honey':
      // The last flow is over by Reaping.
      return Math.max(day + 1, day - (day % DAYS_A_YEAR) + dayOfYear('reaping', 1));
  }
}

export function whyNot(game: Reader, goal: RestGoal): Message | false {
  if (goal.until === 'date')
    return !daysAhead(game).includes(goal.day) && message('refusal.restDate', { days: DAYS_AHEAD });
  if (goal.until !== 'honey') return false;
  if (aSuperIsCapped(game)) return message('refusal.alreadyCapped');
  if (!isBetween(game, 'quickening', 'fullEarth')) return message('refusal.flowOver');
  return !allHives(game).some((hive) => livingColony(game, hive) && hasSupers(hive)) && message('refusal.noSupers');
}
