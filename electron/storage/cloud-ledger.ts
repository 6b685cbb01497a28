import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { messageSchema } from '#shared/protocol/message.ts';
import { writeWhole } from './disk.ts';

/** These become parts of paths. */
const name = z.string().regex(/^[^./\\][^/\\]*$/);

const link = z.object({
  /** Of the file in the cloud folder. It is the slot's too, until the two computers' games part ways. */
  name,
  /** Null once the player has deleted it here. */
  slot: name.nullable(),
  /** The hash of what both held when they were last the same. */
  agreed: z.string().nullable(),
  /** The hash of a cloud file that the player has been told is unreadable. */
  refused: z.string().optional(),
});

const ledgerSchema = z.object({
  links: z.array(link),
  /** Slots that were put beside one of ours, and have not been played here since. */
  marked: z.array(name),
  news: z.array(
    z.union([
      z.object({ kind: z.enum(['forked', 'rescued']), ours: name, theirs: name }),
      z.object({ kind: z.literal('unreadable'), file: z.string(), reason: messageSchema }),
    ]),
  ),
});

export type Link = z.infer<typeof link>;

/** What this computer remembers of the cloud folder. It is not synced. */
export type Ledger = z.infer<typeof ledgerSchema>;

const ledgerFile = (dataDir: string): string => join(dataDir, 'cloud.json');

/** Starting afresh loses no game: slots and files are paired again by their contents. */
export function readLedger(dataDir: string): Ledger {
  try {
    return ledgerSchema.parse(JSON.parse(readFileSync(ledgerFile(dataDir), 'utf8')));
  } catch {
    return { links: [], marked: [], news: [] };
  }
}

export const writeLedger = (dataDir: string, ledger: Ledger): void =>
  writeWhole(ledgerFile(dataDir), JSON.stringify(ledger));
