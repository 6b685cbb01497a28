import type { Deed, DeedKind } from '#shared/domain/deeds.ts';
import type { DeedStep } from '../../content/quests/quest.ts';
import { keptHives } from '../../content/quests/yard.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { sortsDone, timesDone } from '../deeds/index.ts';
import { changeStep, type Run } from '../quests/index.ts';
import { allUnderway, isDone, openSteps, pathOf } from './path.ts';

export const deedsOf = ({ deed }: DeedStep): Deed[] => [deed].flat();

const WEIGHED: readonly DeedKind[] = ['extracted', 'bottled'];

export const countsPounds = (step: DeedStep): boolean =>
  !step.different && deedsOf(step).every((deed) => WEIGHED.some((kind) => deed.split(':')[0] === kind));

export function tallyOf(game: Reader, run: Run, step: DeedStep): { have: number; need: number } {
  const { count = 0, counted = [] } = run.steps[step.id] ?? {};
  if (step.count === 'everyHive') {
    const hives = keptHives(game);
    return { have: hives.filter(({ id }) => counted.includes(id)).length, need: Math.max(1, hives.length) };
  }
  const need = step.count ?? 1;
  const ever = (deed: Deed): number =>
    step.different === 'sorts' ? sortsDone(game, deed as DeedKind).length : timesDone(game, deed);
  const sinceStart = step.different ? counted.length : count;
  const have = step.since === 'ever' ? deedsOf(step).reduce((sum, deed) => sum + ever(deed), 0) : sinceStart;
  return { have: Math.min(need, have), need };
}

/** Credits a deed to every step that it serves, whether or not that step has come up yet. */
export function countDeed(game: Writer, done: { deeds: Deed[]; count: number; hive: string | null }): void {
  for (const underway of allUnderway(game)) {
    const { quest, run } = underway;
    if (run.hive !== null && done.hive !== null && run.hive !== done.hive) continue;
    for (const step of pathOf(underway)) {
      if (!('deed' in step) || step.since === 'ever' || isDone(run, step)) continue;
      const served = deedsOf(step).find((deed) => done.deeds.includes(deed));
      if (!served || (step.since === 'step' && !openSteps(underway).includes(step))) continue;
      const { count = 0, counted = [] } = run.steps[step.id] ?? {};
      const different = step.count === 'everyHive' ? 'hives' : step.different;
      const marks = {
        hives: done.hive ?? '',
        days: String(today(game)),
        sorts: served.includes(':') ? served : (done.deeds[1] ?? served),
      };
      const change = different
        ? { counted: [...new Set([...counted, marks[different]])] }
        : { count: count + done.count };
      changeStep(game, quest.id, step.id, change);
    }
  }
}
