// A record's bytes come from a save, so they are parsed like any other input, when they are first wanted.
import { decodeMulti } from '@msgpack/msgpack';
import { z } from 'zod';
import type { LifeDeed, LifeRow } from '#shared/domain/history.ts';
import { colonySchema, type Hive } from '../colony/colony.ts';
import { editSchema, type Edit } from './edits.ts';
import { parseEntry, type Entry } from './entries.ts';
import { nestSchema } from './nest-edits.ts';
import { unpack } from './packing.ts';
import { onceForEach, type ColonyRecord } from './record.ts';

export interface Life {
  rows: LifeRow[];
  deeds: LifeDeed[];
}

type ScriptedDay = Omit<Entry, 'morning' | 'evening'> & { morning: Edit | null; evening: Edit | null };

/** All that a rerun needs. `days[0]` is the record's `from`. */
export interface Script {
  checkpoints: { from: number; hive: Hive }[];
  days: ScriptedDay[];
}

const hiveSchema = z.object({ colony: colonySchema, nest: nestSchema });

export function unlessDamaged<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

const entriesOf = onceForEach(({ chapters, from, until }): Entry[] | null => {
  const pages = chapters.flatMap((chapter) => chapter.pages);
  const entries = unlessDamaged(() =>
    pages.flatMap(({ bytes }) => [...decodeMulti(bytes)]).map((value, i) => parseEntry(value, from + i)),
  );
  return entries?.length === until - from ? entries : null;
});

/** The life as it was recorded. It is empty if the record is damaged. */
export const lifeOf = onceForEach((record): Life => {
  const entries = entriesOf(record) ?? [];
  return { rows: entries.map(({ row }) => row), deeds: entries.flatMap(({ deeds }) => deeds) };
});

const editIn = (bytes: Uint8Array | null): Edit | null => bytes && editSchema.parse(unpack(bytes));

export const scriptOf = onceForEach((record): Script | null => {
  const entries = entriesOf(record);
  const { chapters, from, until } = record;
  if (!entries || chapters[0]?.from !== from || chapters.some((each) => each.from < from || each.from >= until))
    return null;
  return unlessDamaged(() => ({
    checkpoints: chapters.map((each) => ({ from: each.from, hive: hiveSchema.parse(unpack(each.checkpoint.bytes)) })),
    days: entries.map((entry) => ({ ...entry, morning: editIn(entry.morning), evening: editIn(entry.evening) })),
  }));
});

export const isReadable = (record: ColonyRecord): boolean => scriptOf(record) !== null;
