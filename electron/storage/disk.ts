import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { MOST_SAVE_BYTES, MOST_SAVE_MB, SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { Failure, orFail } from './failure.ts';

export function readSaveBytes(file: string): Uint8Array {
  return orFail('saves.unreadable', () => {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Failure('saves.unreadable', { cause: 'folder' });
    // A pipe or a device has no size to check, and might never end.
    if (!stats.isFile()) throw new Failure('saves.notASave');
    if (stats.size > MOST_SAVE_BYTES) throw new Failure('saves.tooLarge', { mb: MOST_SAVE_MB });
    return readFileSync(file);
  });
}

/** Whenever the power fails, `file` holds either all of the old bytes or all of the new. */
export function writeWhole(file: string, contents: Uint8Array | string): void {
  const unfinished = `${file}.part`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(unfinished, contents, { flush: true });
    renameSync(unfinished, file);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

export const writeSaveBytes = (file: string, bytes: Uint8Array): void =>
  orFail('saves.writeFailed', () => writeWhole(file, bytes));

/** The names of a folder's saves, without their extension. */
export function savesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return orFail('saves.folderUnusable', () => readdirSync(folder), { folder })
    .filter((name) => name.endsWith(SAVE_EXTENSION) && !name.startsWith('.'))
    .map((name) => name.slice(0, -SAVE_EXTENSION.length));
}
