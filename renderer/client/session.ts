import type { Keeper } from '#shared/domain/keeper.ts';
import { message } from '#shared/protocol/message.ts';
import { MOST_SAVE_BYTES, MOST_SAVE_MB } from '#shared/protocol/save-files.ts';
import type { Result } from '#shared/protocol/wire.ts';
import { ask } from './connection.ts';
import { chooseSaveFile, download } from './files.ts';

/** The value is the file's name. */
async function exportSave(): Promise<Result<string>> {
  const result = await ask({ do: 'exportSave' });
  if (!result.ok) return result;
  download(result.value);
  return { ok: true, value: result.value.name };
}

/** Null if the player chooses no file. */
async function loadFromFile(): Promise<Result | null> {
  const file = await chooseSaveFile();
  return file && importFile(file);
}

/** A refusal names the file, since several may be tried while one is still on show. */
async function importFile(file: File): Promise<Result> {
  const result = await sendFile(file);
  return result.ok
    ? result
    : { ok: false, reason: message('saves.notOpened', { name: file.name, why: result.reason }) };
}

async function sendFile(file: File): Promise<Result> {
  if (file.size > MOST_SAVE_BYTES) return { ok: false, reason: message('saves.tooLarge', { mb: MOST_SAVE_MB }) };
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return { ok: false, reason: message('saves.unreadable', { cause: 'other' }) };
  return ask({ do: 'importSave', bytes: new Uint8Array(buffer) });
}

/** None of these rejects. Leaving a game saves it first, and if that fails the game goes on, unless told to discard. */
export const session = {
  newGame: (keeper: Keeper) => ask({ do: 'newGame', keeper }),
  practice: () => ask({ do: 'practice' }),
  listSaves: () => ask({ do: 'listSaves' }),
  cloudNews: (read: boolean) => ask({ do: 'cloudNews', read }),
  continueSlot: (slot: string) => ask({ do: 'continueSlot', slot }),
  deleteSlot: (slot: string) => ask({ do: 'deleteSlot', slot }),
  checkSlot: (slot: string) => ask({ do: 'checkSlot', slot }),
  listDeleted: () => ask({ do: 'listDeleted' }),
  restoreDeleted: (id: string) => ask({ do: 'restoreDeleted', id }),
  eraseDeleted: (id: string) => ask({ do: 'eraseDeleted', id }),
  listBackups: (slot: string) => ask({ do: 'listBackups', slot }),
  restoreBackup: (slot: string, day: number) => ask({ do: 'restoreBackup', slot, day }),
  save: () => ask({ do: 'save' }),
  /** In place of `slot`, or with null in a slot of its own. */
  saveAs: (slot: string | null) => ask({ do: 'saveAs', slot }),
  exportSave,
  loadFromFile,
  importFile,
  openOffered: (offer: number) => ask({ do: 'openOffered', offer }),
  toTitle: ({ discard = false } = {}) => ask({ do: 'toTitle', discard }),
  quit: ({ discard = false } = {}) => ask({ do: 'quit', discard }),
};

// For the tour of screens, which goes from save to save in one window.
Object.assign(globalThis, { session });
