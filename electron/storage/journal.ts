import { z } from 'zod';
import type { Command, Sender } from '#shared/protocol/contract.ts';
import { orFail } from './failure.ts';
import { pack, unpack } from './packing.ts';

const LINES_A_CHUNK = 4096;

const SENDERS = new Set<unknown>(['player', 'host', 'developer'] satisfies Sender[]);

const isEntry = (entry: unknown): boolean =>
  Array.isArray(entry) && entry.length === 3 && SENDERS.has(entry[0]) && typeof entry[1] === 'string';

/** Checked in place: a schema that copied each of half a million entries would be most of the time of a load. */
const chunkSchema = z.custom<JournalEntry[]>((chunk) => Array.isArray(chunk) && chunk.every(isEntry));

export type JournalEntry = [sender: Sender, id: string, input: unknown];

/** Every command that a game has accepted. A full chunk is packed once, so saving costs no more as the years go by. */
export interface Journal {
  sealed: Uint8Array[];
  lines: string[];
}

export const journalOf = (chunks: readonly Uint8Array[]): Journal => ({ sealed: [...chunks], lines: [] });

export const lineOf = ({ id, input }: Command, sender: Sender): string => JSON.stringify([sender, id, input]);

export const chunksOf = ({ sealed, lines }: Journal): Uint8Array[] =>
  lines.length > 0 ? [...sealed, pack(Buffer.from(`[${lines.join(',')}]`))] : sealed;

export function record(journal: Journal, line: string): void {
  if (journal.lines.push(line) < LINES_A_CHUNK) return;
  journal.sealed = chunksOf(journal);
  journal.lines = [];
}

export const entriesIn = (chunk: Uint8Array): JournalEntry[] =>
  orFail('saves.damaged', () => chunkSchema.parse(JSON.parse(new TextDecoder().decode(unpack(chunk)))));
