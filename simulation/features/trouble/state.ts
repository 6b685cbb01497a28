import { z } from 'zod';
import type { Notice } from '#shared/contracts/notices.ts';
import { SITES } from '#shared/domain/yards.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { hiveName, hiveOf, hiveReported, type Hive } from '../hives/index.ts';
import { endQuest, openRuns, putRun, startQuest } from '../quests/index.ts';

const TROUBLES = ['varroa', 'starvation', 'robbing', 'foulbrood', 'pesticide', 'swarm'] as const;
export type Trouble = (typeof TROUBLES)[number];

const MARKS = ['called', 'equipped', 'counted', 'treated', 'fed', 'covered', 'dusk', 'quarantined', 'baited'] as const;
export type Mark = (typeof MARKS)[number];

const day = z.int().min(0);

const caseSchema = z.object({
  hive: z.string(),
  sinceDay: day,
  /** The last day on which it can be answered. */
  dueDay: day,
  /** The day on which each thing was done about it. */
  marks: z.partialRecord(z.enum(MARKS), day),
});
type Case = z.infer<typeof caseSchema>;

const PROVOCATIONS = ['extracting', 'feeding', 'opening'] as const;
export type Provocation = (typeof PROVOCATIONS)[number];

export const slice = defineSlice(
  'trouble',
  z.object({
    /** One of each kind at a time. */
    cases: z.partialRecord(z.enum(TROUBLES), caseSchema),
    endedOn: z.partialRecord(z.enum(TROUBLES), day),
    /** What was seen at each door this morning, and how long it will show. */
    signs: z.array(z.object({ hive: z.string(), sign: z.enum(['crawlers', 'starving', 'poisoned']), lastDay: day })),
    /** Today's smells of honey. Extracting belongs to no one hive. */
    provoked: z.array(z.object({ by: z.enum(PROVOCATIONS), hive: z.string().nullable() })),
    /** Each hive's count before it was treated. */
    counts: z.record(z.string(), z.object({ day, mites: z.int().min(0) })),
    waltPhones: z.boolean(),
    /** The yards that have burlap ready for the spraying. */
    covered: z.array(z.enum(SITES)),
  }),
  { cases: {}, endedOn: {}, signs: [], provoked: [], counts: {}, waltPhones: false, covered: [] },
);

export const caseOf = (game: Reader, trouble: Trouble): Case | undefined => game.read(slice).cases[trouble];

export const isMarked = (game: Reader, trouble: Trouble, mark: Mark): boolean =>
  caseOf(game, trouble)?.marks[mark] !== undefined;

export const hiveIn = (game: Reader, trouble: Trouble): Hive | undefined =>
  hiveOf(game, caseOf(game, trouble)?.hive ?? null);

/** No such trouble is open, or has been for this long. */
export const isQuiet = (game: Reader, trouble: Trouble, days: number): boolean =>
  !caseOf(game, trouble) && today(game) - (game.read(slice).endedOn[trouble] ?? -Infinity) >= days;

export function openCase(game: Writer, trouble: Trouble, hive: string, days: number): void {
  game.edit(slice).cases[trouble] = { hive, sinceDay: today(game), dueDay: today(game) + days, marks: {} };
  // Spray falls on the whole yard.
  startQuest(game, trouble, { dueDay: today(game) + days, ...(trouble !== 'pesticide' && { hive }) });
}

export function mark(game: Writer, trouble: Trouble, done: Mark): void {
  game.edit(slice).cases[trouble]!.marks[done] ??= today(game);
}

/** The player has done their part in time, and only the outcome is awaited. */
export function markAnswered(game: Writer, trouble: Trouble, done: Mark): void {
  const run = openRuns(game)[trouble];
  mark(game, trouble, done);
  if (run) putRun(game, trouble, { ...run, dueDay: null });
}

export function closeCase(game: Writer, trouble: Trouble, answered: boolean): void {
  endQuest(game, trouble, answered ? 'done' : 'failed');
  delete game.edit(slice).cases[trouble];
  game.edit(slice).endedOn[trouble] = today(game);
}

/** A hive whose bees have all gone elsewhere has no more troubles. */
export function dropVacatedCases(game: Writer): void {
  for (const trouble of TROUBLES) if (hiveIn(game, trouble)?.colony === null) closeCase(game, trouble, false);
}

export type News = Notice & { urgent: boolean };

/** News of one hive, which also goes into its record. Only good news lets a rest go on. */
export function report(game: Writer, hive: Hive, sign: string, tone: News['tone'], values?: Message['values']): News {
  const text = message(`news.trouble.${sign}`, { hive: hiveName(hive), ...values });
  game.emit(hiveReported, { hive: hive.id, sign, text });
  return { tone, text, urgent: tone !== 'good' };
}
