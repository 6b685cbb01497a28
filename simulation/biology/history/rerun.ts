import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Change, LifeDeed, LifeRow } from '#shared/domain/history.ts';
import type { Hive } from '../colony/colony.ts';
import { framesOf } from '../comb/census.ts';
import { honeyIn } from '../keeper/honey.ts';
import { liveDay } from '../live-day.ts';
import { inputsFor } from '../outdoors/inputs.ts';
import { dayOfDate, dayOfYear, isBetween } from '../outdoors/year.ts';
import { REDOING, UNDOING, unlessNoSwarm } from './changes.ts';
import { withEdit, type Edit } from './edits.ts';
import { scriptOf, unlessDamaged, type Life, type Script } from './reading.ts';
import { diceOf, onceForEach, type ColonyRecord } from './record.ts';
import { WAYS } from './remedies.ts';
import { rowOf } from './rows.ts';

/** Bee days from `from` up to, but not including, `until`. */
export interface Span {
  from: number;
  until: number;
}

export interface Branch extends Life {
  diedOn: number | null;
  /** The honey that its harvests took. The amounts in `deeds` are those of the record. */
  honeyGrams: number;
  /** As the branch ends. Null if the record is damaged. */
  hive: Hive | null;
}

const DAYS_PAST_DEATH = 56;
const BRANCHES_KEPT = 4;

/** How long a colony must live to count as saved: eight weeks more, and to May if it died between September and then. */
export function horizonOf({ diedOn, until }: ColonyRecord): number {
  if (diedOn === null) return until;
  const toMay = BEE_DAYS_A_YEAR - dayOfYear(diedOn - dayOfDate('05-01'));
  return diedOn + Math.max(DAYS_PAST_DEATH, isBetween(diedOn, '09-01', '05-01') ? toMay : 0);
}

export const isSameDeed = (a: LifeDeed, b: LifeDeed): boolean =>
  a.day === b.day && a.kind === b.kind && a.what === b.what;

const dayOfShift = ({ deed, weeks }: Extract<Change, { kind: 'shift' }>): number => deed.day + 7 * weeks;

/** The day on which a branch parts from history. */
const firstDayOf = (change: Change): number =>
  change.kind === 'add'
    ? change.day
    : Math.min(change.deed.day, change.kind === 'shift' ? dayOfShift(change) : Infinity);

function morningOf(edit: Edit | null, day: number, change: Change | null): Edit | null {
  if (!edit || !change || change.kind === 'add' || change.deed.day !== day) return edit;
  // A box that went on sooner, or honey that came off sooner, is found so when its own day comes.
  if (change.kind === 'shift' && change.weeks < 0 && ['addBox', 'takeHoney'].includes(change.deed.kind)) return edit;
  return UNDOING[change.deed.kind]?.(edit, change.deed) ?? edit;
}

/** One bee day of a branch. Past the record's end there is no keeper, and the hive stands alone where it last stood. */
export function playDay(record: ColonyRecord, { days }: Script, found: Hive, day: number, change: Change | null) {
  const scripted = days[day - record.from];
  const morning = morningOf(scripted?.morning ?? null, day, change);
  let given = withEdit(found, morning && change && day > firstDayOf(change) ? unlessNoSwarm(morning, found) : morning);
  if (change?.kind === 'add' && change.day === day) given = WAYS[change.remedy].give(given, day);
  if (change?.kind === 'shift' && dayOfShift(change) === day) {
    const edit = days[change.deed.day - record.from]?.morning;
    given = (edit && REDOING[change.deed.kind]?.(given, day, change.deed, edit)) ?? given;
  }
  const last = days.at(-1)!;
  const inputs = scripted?.inputs ?? {
    ...inputsFor(record.seed, last.site, day, [given.colony])[0]!,
    miteVigour: last.inputs.miteVigour,
  };
  const lived = liveDay(given.colony, given.nest, inputs, diceOf(record, day));
  return { given, lived, left: withEdit(lived, scripted?.evening ?? null) };
}

function deedsOf({ days }: Script, change: Change | null): LifeDeed[] {
  const done = days.flatMap(({ deeds }) => deeds);
  if (!change) return done;
  const changed =
    change.kind === 'add'
      ? [...done, { day: change.day, ...WAYS[change.remedy].act }]
      : done.flatMap((deed) => {
          if (!isSameDeed(deed, change.deed)) return [deed];
          return change.kind === 'shift' ? [{ ...deed, day: dayOfShift(change) }] : [];
        });
  return changed.toSorted((a, b) => a.day - b.day);
}

export const checkpointBy = ({ checkpoints }: Script, day: number): Script['checkpoints'][number] =>
  checkpoints.findLast(({ from }) => from <= day) ?? checkpoints[0]!;

const honeyOf = ({ nest }: Hive): number =>
  framesOf(nest).reduce((grams, { frame }) => grams + honeyIn(frame).grams, 0);

function play(record: ColonyRecord, script: Script, change: Change | null, { from, until }: Span): Branch {
  const start = checkpointBy(script, from);
  const rows: LifeRow[] = [];
  const deeds = deedsOf(script, change);
  const harvests = [...deedsOf(script, null), ...deeds]
    .filter(({ kind }) => kind === 'takeHoney')
    .map((deed) => deed.day);
  let honeyGrams = 0;
  let { hive } = start;
  let day = start.from;
  for (; day < until && rows.at(-1)?.alive !== false; day++) {
    const { given, lived, left } = playDay(record, script, hive, day, change);
    if (day >= from && harvests.includes(day)) honeyGrams += Math.max(0, honeyOf(hive) - honeyOf(given));
    rows.push(rowOf(day, lived, hive.colony.swarms));
    hive = left;
  }
  return {
    rows: rows.filter((row) => row.day >= from),
    honeyGrams,
    deeds: deeds.filter((deed) => deed.day >= from && deed.day < day),
    diedOn: rows.at(-1)?.alive === false ? day - 1 : null,
    hive,
  };
}

const branchesOf = onceForEach(() => new Map<string, Branch>());

/** The colony's life again, under today's rules, from the last checkpoint at or before `span.from`. */
export function rerun(record: ColonyRecord, change: Change | null, span: Partial<Span> = {}): Branch {
  const { from = record.from, until = horizonOf(record) } = span;
  const branches = branchesOf(record);
  const key = JSON.stringify([change, from, until]);
  const script = scriptOf(record);
  const branch = branches.get(key) ??
    (script && unlessDamaged(() => play(record, script, change, { from, until }))) ?? {
      rows: [],
      deeds: [],
      diedOn: null,
      honeyGrams: 0,
      hive: null,
    };
  branches.delete(key);
  branches.set(key, branch);
  if (branches.size > BRANCHES_KEPT) branches.delete(branches.keys().next().value!);
  return branch;
}
