import { dateOf, DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import type { QuestType } from '#shared/contracts/quests.ts';
import { DAYS_BEFORE_A_TASK_RETURNS } from '../../content/quests/daily.ts';
import { QUESTS } from '../../content/quests/index.ts';
import type { Quest } from '../../content/quests/quest.ts';
import { stream, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { closedRuns, openRuns, questDone, questsHushed } from '../quests/index.ts';
import { allUnderway, barredBy } from './path.ts';
import { begin, freshRun } from './running.ts';
import { isPutOff } from './state.ts';

/** How long someone waits before asking again for what was not done in time. */
const DAYS_BEFORE_ASKING_AGAIN = 3;
const DAYS_A_SEASON = 2 * DAYS_A_MONTH;
/** A goal is not offered with less time than this left to do it in. */
const DAYS_FOR_A_GOAL = 14;

const ofType = (type: QuestType): Quest[] => QUESTS.filter((quest) => quest.type === type);
const [TASKS, GOALS, MASTERIES] = [ofType('daily'), ofType('seasonal'), ofType('mastery')];
const ASKED_FOR = QUESTS.filter(({ offer }) => offer !== undefined);

const isHushed = (game: Reader, giver = ''): boolean =>
  game.gather(questsHushed).some(({ except }) => !except.includes(giver));

const fits = (game: Reader, quest: Quest): boolean =>
  !openRuns(game)[quest.id] &&
  (quest.after === undefined || !questDone(quest.after)(game)) &&
  !barredBy(game, quest, quest.when) &&
  (!quest.hive || quest.hive(game) !== undefined);

function isStillToDo(game: Reader, { id, yearly }: Quest): boolean {
  const last = closedRuns(game)[id];
  if (!last) return true;
  if (last.outcome !== 'done') return today(game) - last.day >= DAYS_BEFORE_ASKING_AGAIN;
  return !!yearly && dateOf(last.run.startedDay).year < dateOf(today(game)).year;
}

/** What people would ask of the player now. */
export const askedFor = (game: Reader): Quest[] =>
  ASKED_FOR.filter(
    (quest) =>
      isStillToDo(game, quest) && !isPutOff(game, quest.id) && fits(game, quest) && !isHushed(game, quest.giver),
  );

export function goalsOnOffer(game: Reader): Quest[] {
  const seasonOf = (day: number): number => Math.floor(day / DAYS_A_SEASON);
  const taken = GOALS.some(({ id }) => {
    const last = closedRuns(game)[id];
    return openRuns(game)[id] || (last && seasonOf(last.run.startedDay) === seasonOf(today(game)));
  });
  if (taken || isHushed(game)) return [];
  return GOALS.filter((goal) => {
    if (!fits(game, goal)) return false;
    const dueDay = freshRun(game, goal).dueDay!;
    return seasonOf(dueDay) === seasonOf(today(game)) && dueDay - today(game) >= DAYS_FOR_A_GOAL;
  });
}

export function setTodaysTask(game: Writer): void {
  if (isHushed(game) || allUnderway(game).some(({ quest }) => quest.type === 'daily')) return;
  const daysSince = ({ id }: Quest): number => today(game) - (closedRuns(game)[id]?.run.startedDay ?? -Infinity);
  const fitting = TASKS.filter((task) => daysSince(task) >= DAYS_BEFORE_A_TASK_RETURNS && fits(game, task));
  // The bees' needs come before the rest.
  const forAHive = fitting.filter(({ hive }) => hive);
  const random = stream(game.seed, 'task', today(game));
  if (fitting.length > 0) begin(game, random.pick(forAHive.length > 0 && random.chance(0.5) ? forAHive : fitting));
}

export function openMasteries(game: Writer): void {
  if (isHushed(game)) return;
  const next = MASTERIES.find((quest) => questDone(quest.id)(game) && fits(game, quest));
  if (next) begin(game, next);
}
