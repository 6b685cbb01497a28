// The most that a player could add in a year by what the careful bot leaves undone, reckoned from the game's content.
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { CRAFT_CLASSES } from '#shared/domain/craft-fair.ts';
import { HONEY_CLASSES } from '#shared/domain/fair.ts';
import { CRAFT_PRIZES } from '#simulation/content/craft-fair.ts';
import { PRIZES } from '#simulation/content/fair.ts';
import { DAILY_TASKS, DAYS_BEFORE_A_TASK_RETURNS } from '#simulation/content/quests/daily.ts';

const TIMES_A_TASK_CAN_COME = Math.ceil(DAYS_A_YEAR / DAYS_BEFORE_A_TASK_RETURNS);

export const MOST_TASK_DOLLARS =
  (TIMES_A_TASK_CAN_COME * DAILY_TASKS.reduce((sum, { reward }) => sum + (reward.cents ?? 0), 0)) / 100;

/** First prize in every class of both fairs. Gifts earn friendship, and no Standing. */
export const MOST_FAIR_STANDING =
  HONEY_CLASSES.length * PRIZES.blue.standing + CRAFT_CLASSES.length * CRAFT_PRIZES.blue.standing;
