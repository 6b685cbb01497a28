import { existsSync, globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { message, type Message } from '#shared/protocol/message.ts';
import { SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { UNFINISHED, writeWhole } from './disk.ts';
import { causeOf, orFail, orNull } from './failure.ts';

/** More than a file system keeps among its own records, so that writing it needs free space. */
const TRIAL_BYTES = 64 * 1024;

export const slotFolder = (dataDir: string): string => join(dataDir, 'saves');

export const slotFile = (dataDir: string, slot: string): string => join(slotFolder(dataDir), slot + SAVE_EXTENSION);

export const backupFolder = (dataDir: string, slot: string): string => join(dataDir, 'backups', slot);

/** Removes what a killed game was in the middle of writing. */
export function clearUnfinished(dataDir: string): void {
  const name = `*${SAVE_EXTENSION}${UNFINISHED}`;
  for (const file of globSync([`saves/${name}`, `backups/*/${name}`], { cwd: dataDir })) {
    orNull(() => orFail('saves.deleteFailed', () => rmSync(join(dataDir, file))));
  }
}

/** Tries a small write, so that the player hears of a full or read-only disk before there is anything to lose. */
export function whyUnwritable(dataDir: string): Message | null {
  const folder = existsSync(slotFolder(dataDir)) ? slotFolder(dataDir) : dataDir;
  const trial = join(folder, '.trial');
  try {
    writeWhole(trial, new Uint8Array(TRIAL_BYTES));
    rmSync(trial);
    return null;
  } catch (error) {
    return message('saves.cannotSave', { folder, cause: causeOf(error) });
  }
}
