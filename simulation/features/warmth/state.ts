import { z } from 'zod';
import { findingsSchema } from '#shared/contracts/checks.ts';
import { dayOfYear, DAYS_A_MONTH, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { FRAMES_A_BOX, ROWS } from '#shared/domain/comb.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { allHives, type Hive } from '../hives/index.ts';

const rows = z.int().min(0).max(10_000);

/** All that was found out about one hive on one day, and how tall it then stood. */
const noteSchema = findingsSchema.omit({ quick: true }).extend({
  day: z.int().min(0),
  rows,
  /** The height of an excluder that has a box over it. */
  excluder: rows.nullable(),
  lid: z
    .object({
      feel: z.enum(['cold', 'mild', 'warm']),
      thaw: z
        .int()
        .min(0)
        .max(FRAMES_A_BOX - 1)
        .nullable(),
    })
    .optional(),
});
export type Note = z.infer<typeof noteSchema>;

export const slice = defineSlice('warmth', z.object({ notes: z.record(z.string(), z.array(noteSchema)) }), {
  notes: {},
});

const REAPING = dayOfYear('reaping', 1);
const COLD_DAYS = 4 * DAYS_A_MONTH;

/** The cold months run from Reaping through Quickening. A cold snap outside them is charted from the first of its month. */
export function winterBegan(day: number): number {
  const since = (day + DAYS_A_YEAR - REAPING) % DAYS_A_YEAR;
  return Math.max(0, day - (since < COLD_DAYS ? since : day % DAYS_A_MONTH));
}

export const rowsIn = (boxes: Hive['boxes']): number => sumOf(boxes, ({ depth }) => ROWS[depth]);

export const notesOn = (game: Reader, hive: string): Note[] =>
  (game.read(slice).notes[hive] ?? []).filter(({ day }) => day >= winterBegan(today(game)));

export const noteToday = (game: Reader, hive: string): Note | undefined =>
  notesOn(game, hive).find(({ day }) => day === today(game));

/** Adds to today's note, and forgets past winters and hives that have gone. */
export function note(game: Writer, { id, boxes, excluderOn }: Hive, found: Partial<Note>): void {
  const under = boxes.slice(0, -1).findIndex((box) => box.id === excluderOn);
  const latest: Note = {
    ...noteToday(game, id),
    ...found,
    day: today(game),
    rows: rowsIn(boxes),
    excluder: under < 0 ? null : rowsIn(boxes.slice(0, under + 1)),
  };
  const notes = Object.fromEntries(allHives(game).map((hive) => [hive.id, notesOn(game, hive.id)]));
  game.edit(slice).notes = { ...notes, [id]: [...notes[id]!.filter(({ day }) => day !== latest.day), latest] };
}
