import { sum } from '#shared/domain/numbers.ts';
import { CASE_REMEDIES, RUN_ON_DAYS, type CaseRemedy, type CaseRow } from '#shared/domain/practice.ts';
import type { Random } from '../../kernel/random.ts';
import type { Hive } from '../colony/colony.ts';
import { cellsIn } from '../comb/cells.ts';
import { summarise } from '../keeper/summary.ts';
import { spoilOf } from '../pests/spoil.ts';
import { diceFor, framesIn, liveOn } from './apiary.ts';
import type { PracticeCase } from './grow.ts';
import { applyRemedies, split, topUp } from './remedies.ts';

export interface Month {
  /** From the morning of the visit, before anything is done. A split is counted in with its parent. */
  rows: CaseRow[];
  hive: Hive;
  split: Hive | null;
}

const FED_EVERY_DAYS = 7;

export const sickBroodIn = ({ colony }: Hive): number =>
  sum(Object.values(colony.broodDisease.infections).map(({ dead }) => dead));

export const fouledCellsIn = ({ nest }: Hive): number =>
  Math.round(
    sum(framesIn(nest).map((frame) => cellsIn(frame.depth) * Math.max(spoilOf(frame).slime, spoilOf(frame).webbing))),
  );

function rowOf(day: number, hives: readonly Hive[]): CaseRow {
  const summaries = hives.map(({ colony, nest }) => summarise(colony, nest));
  return {
    day,
    workers: sum(summaries.map(({ workers }) => workers)),
    brood: sum(summaries.map(({ eggs, larvae, capped }) => eggs + larvae + capped)),
    storesGrams: sum(summaries.map(({ honeyGrams }) => honeyGrams)),
    mites: sum(summaries.map(({ alive, mitesRiding, mitesInBrood }) => (alive ? mitesRiding + mitesInBrood : 0))),
    spoiled: sum(hives.map((hive) => sickBroodIn(hive) + fouledCellsIn(hive))),
  };
}

/** Every `luck` has the same weather and flowers. The player is shown the first, which is 0. */
export function liveMonth({ hive, worldSeed }: PracticeCase, remedies: readonly CaseRemedy[], luck: number): Month {
  const dice = (purpose: string): Random => diceFor(worldSeed, hive, purpose, luck);
  const treated = applyRemedies(hive, remedies, dice);
  let hives = remedies.includes('split') && !treated.colony.diedOf ? split(treated, dice('split')) : [treated];
  const rows = [rowOf(0, [hive])];
  for (let day = 0; day < RUN_ON_DAYS; day++) {
    hives = hives.map((one, nth) =>
      liveOn(day % FED_EVERY_DAYS === 0 ? topUp(one, remedies) : one, worldSeed, `after/${luck}/${nth}`),
    );
    rows.push(rowOf(day + 1, hives));
  }
  return { rows, hive: hives[0]!, split: hives[1] ?? null };
}

/** A case never changes, so what is worked out for it and a choice of remedies is kept for as long as the case is. */
export function remembered<Value>(work: (practice: PracticeCase, remedies: readonly CaseRemedy[]) => Value) {
  const kept = new WeakMap<PracticeCase, Map<string, Value>>();
  return (practice: PracticeCase, remedies: readonly CaseRemedy[]): Value => {
    const known = kept.get(practice) ?? new Map<string, Value>();
    const chosen = CASE_REMEDIES.filter((one) => remedies.includes(one));
    const key = chosen.join();
    if (!known.has(key)) kept.set(practice, known.set(key, work(practice, chosen)));
    return known.get(key)!;
  };
}

export const shownMonth = remembered((practice, remedies) => liveMonth(practice, remedies, 0));

export const runOn = (practice: PracticeCase, remedies: readonly CaseRemedy[]): { treated: Month; alone: Month } => ({
  treated: shownMonth(practice, remedies),
  alone: shownMonth(practice, []),
});
