import { noticed } from '#shared/contracts/notices.ts';
import { dayOfYear, DAYS_A_MONTH, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { message } from '#shared/protocol/message.ts';
import type { ChoiceStep, Quest, Step } from '../../content/quests/quest.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { gainStanding, standingOf } from '../progress/index.ts';
import { changeStep, closeRun, putRun, type Closed, type Particulars, type Run } from '../quests/index.ts';
import { tallyOf } from './counting.ts';
import { allUnderway, barredBy, openSteps, textOf, thanksOf, underwayAs, type Underway } from './path.ts';
import { payOut } from './rewards.ts';
import { slice } from './state.ts';

function dueDayOf({ due, type }: Quest, day: number): number | null {
  if (type === 'daily') return day;
  if (!due) return null;
  if ('days' in due) return day + due.days;
  const dueOn = dayOfYear(due.month, due.day ?? DAYS_A_MONTH);
  return day + ((dueOn - (day % DAYS_A_YEAR) + DAYS_A_YEAR) % DAYS_A_YEAR);
}

/** The quest as it would be if it began now. */
export const freshRun = (game: Reader, quest: Quest, { hive, dueDay, values = {} }: Particulars = {}): Run => ({
  startedDay: today(game),
  dueDay: dueDay ?? dueDayOf(quest, today(game)),
  hive: hive ?? quest.hive?.(game) ?? null,
  values,
  steps: {},
});

export function begin(game: Writer, quest: Quest, particulars?: Particulars): void {
  if (underwayAs(game, quest.id)) return;
  const run = freshRun(game, quest, particulars);
  putRun(game, quest.id, run);
  if (quest.type !== 'daily') {
    if (quest.type !== 'mastery') game.edit(slice).pinned = quest.id;
    const title = textOf(game, { quest, run }, 'title');
    game.emit(noticed, { tone: 'info', text: message('quests.begun', { title }) });
  }
  quest.onStart?.(game, run);
}

export function end(game: Writer, id: string, outcome: Closed['outcome']): void {
  const underway = underwayAs(game, id);
  if (!underway) return;
  const { quest, run } = underway;
  closeRun(game, id, outcome);
  if (outcome === 'done') {
    payOut(game, underway);
    quest.onFinish?.(game, run);
  } else if (outcome === 'failed') {
    if (quest.forfeit) gainStanding(game, -Math.min(standingOf(game).points, quest.forfeit.standing));
    quest.onFail?.(game, run);
  }
}

export function tick(game: Writer, quest: string, step: Step): void {
  changeStep(game, quest, step.id, { done: true });
  step.effect?.(game, underwayAs(game, quest)!.run);
}

export function takeBranch(game: Writer, quest: string, step: ChoiceStep, answer: string): void {
  changeStep(game, quest, step.id, { answer });
  const { run } = underwayAs(game, quest)!;
  tick(game, quest, step);
  step.choose[answer]!.effect?.(game, run);
}

export const waitEnds = (game: Reader, run: Run, step: Step & { waitDays: number }): number =>
  (run.steps[step.id]?.openedDay ?? today(game)) + step.waitDays;

function isMet(game: Reader, { run }: Underway, step: Step): boolean {
  if ('until' in step) return step.until(game, run) === null;
  if ('waitDays' in step) return today(game) >= waitEnds(game, run, step);
  if (!('deed' in step)) return false;
  const { have, need } = tallyOf(game, run, step);
  return have >= need;
}

/** Makes one move, and says whether there was one to make. */
function moveOn(game: Writer, underway: Underway, aloud: boolean): boolean {
  const { quest, run } = underway;
  const open = openSteps(underway);
  if (open.length === 0 && !thanksOf(underway)) end(game, quest.id, 'done');
  for (const step of open) {
    if (run.steps[step.id]?.openedDay === undefined) changeStep(game, quest.id, step.id, { openedDay: today(game) });
    else if (isMet(game, underway, step)) {
      if (aloud && quest.steps.length > 1)
        game.emit(noticed, { tone: 'good', text: message('quests.ticked', { step: textOf(game, underway, step.id) }) });
      tick(game, quest.id, step);
    } else if (step.unless && !barredBy(game, quest, [step.unless]))
      changeStep(game, quest.id, step.id, { done: true, excused: true });
    else continue;
    return true;
  }
  return false;
}

/** Ticks whatever has come true, and ends the quests that need no handing in. */
export function settle(game: Writer): void {
  for (const { quest, run } of allUnderway(game)) {
    // What was done before the quest began is no news.
    const aloud = Object.values(run.steps).some(({ openedDay }) => openedDay !== undefined);
    for (let underway; (underway = underwayAs(game, quest.id)) && moveOn(game, underway, aloud););
  }
}
