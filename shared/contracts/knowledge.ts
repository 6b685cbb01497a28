import { z } from 'zod';
import type { CellLook } from '../domain/comb.ts';
import { ENTRY_IDS, type EntryId } from '../domain/knowledge.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';

export const readEntry = defineCommand('knowledge.read', z.object({ entry: z.enum(ENTRY_IDS) }));

export interface LogView {
  /** In the order in which they were found. */
  found: EntryId[];
  unread: EntryId[];
}

export const logView = defineView<LogView>('knowledge.log');

/** The looks on the comb that the player can put a name to. */
export const namedLooksView = defineView<CellLook[]>('knowledge.looks');

export const entryLearned = defineEvent<{ entry: EntryId }>('knowledge.learned');
