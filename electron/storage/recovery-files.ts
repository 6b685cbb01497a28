import { appendFileSync, constants, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { readSaveBytes, writeWhole } from './disk.ts';
import { orNullUnlessHeld } from './failure.ts';

/** `journal` holds the commands since the save, `replaying` how far a replay of them got, and `fault` the last fault. */
type Kind = 'journal' | 'replaying' | 'fault';

/** Goes before a save. A journal that ends with it, and no longer fits its slot, is all in that save. */
export const SAVING = '"saving"';

const headSchema = z.object({
  /** The SHA-256 of a save, or the seed of a game that has none. */
  follows: z.union([z.string(), z.int()]),
  developer: z.boolean(),
  /** False if that save was made from a journal that could be played only in part. */
  whole: z.boolean(),
});

export type Head = z.infer<typeof headSchema>;

export const entrySchema = z.tuple([z.enum(['player', 'host', 'developer']), z.string(), z.unknown()]);

const progressSchema = z.object({ deaths: z.int().min(0), at: z.int().min(0) });

export type Progress = z.infer<typeof progressSchema>;

/** A journal that no game closed. */
export interface LeftJournal extends Head {
  lines: string[];
  endsInSave: boolean;
  writtenAt: number;
}

const folderIn = (dataDir: string): string => join(dataDir, 'recovery');
const fileOf = (dataDir: string, slot: string, kind: Kind): string => join(folderIn(dataDir), `${slot}.${kind}`);

/** Null if the work throws. Nothing that goes wrong with these files may stop play. */
function tried<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

const worked = (work: () => void): boolean => tried(work) !== null;

export const writeJournal = (dataDir: string, slot: string, head: Head, lines: readonly string[]): boolean =>
  worked(() => writeWhole(fileOf(dataDir, slot, 'journal'), [JSON.stringify(head), ...lines, ''].join('\n')));

/** Fails if the journal has gone, since one without its head would be of no use. */
export const appendToJournal = (dataDir: string, slot: string, text: string, flush: boolean): boolean =>
  worked(() =>
    appendFileSync(fileOf(dataDir, slot, 'journal'), text, {
      flag: (constants.O_WRONLY | constants.O_APPEND) as unknown as string,
      flush,
    }),
  );

/** Reads as far as the lines are whole: a power cut can tear the last, or leave zeros in place of several. */
export function readJournal(dataDir: string, slot: string): LeftJournal | null {
  const file = fileOf(dataDir, slot, 'journal');
  const bytes = orNullUnlessHeld(() => readSaveBytes(file));
  if (!bytes) return null;
  return tried(() => {
    const [head = '', ...rest] = new TextDecoder().decode(bytes).split('\n').slice(0, -1);
    const torn = rest.findIndex((line) => line !== SAVING && !tried(() => entrySchema.parse(JSON.parse(line))));
    const sound = torn < 0 ? rest : rest.slice(0, torn);
    const { whole, ...known } = headSchema.parse(JSON.parse(head));
    return {
      ...known,
      whole: whole && torn < 0,
      lines: sound.filter((line) => line !== SAVING),
      endsInSave: sound.at(-1) === SAVING,
      writtenAt: Math.floor(statSync(file).mtimeMs),
    };
  });
}

export const readProgress = (dataDir: string, slot: string): Progress =>
  tried(() => progressSchema.parse(JSON.parse(readFileSync(fileOf(dataDir, slot, 'replaying'), 'utf8')))) ?? {
    deaths: 0,
    at: 0,
  };

export const writeProgress = (dataDir: string, slot: string, progress: Progress): boolean =>
  worked(() => writeFileSync(fileOf(dataDir, slot, 'replaying'), JSON.stringify(progress)));

export const writeFault = (dataDir: string, slot: string, bytes: Uint8Array): boolean =>
  worked(() => writeWhole(fileOf(dataDir, slot, 'fault'), bytes));

export const readFault = (dataDir: string, slot: string): Uint8Array | null =>
  tried(() => readSaveBytes(fileOf(dataDir, slot, 'fault')));

export function forget(dataDir: string, slot: string, ...kinds: Kind[]): void {
  for (const kind of kinds) tried(() => rmSync(fileOf(dataDir, slot, kind)));
}

export const slotsWith = (dataDir: string, kind: Kind): string[] =>
  (tried(() => readdirSync(folderIn(dataDir))) ?? [])
    .map((file) => parse(file))
    .filter(({ ext }) => ext === `.${kind}`)
    .map(({ name }) => name);
