import { hash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { MOST_SAVE_BYTES, MOST_SAVE_MB, SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { codeOf, Failure, orFail } from './failure.ts';

export const UNFINISHED = '.part';

/** On Windows, a virus scanner or the indexer holds a new file for a moment, and renaming fails with one of these. */
const HELD = new Set(['EPERM', 'EACCES', 'EBUSY']);
const MS_BEFORE_RETRIES = [10, 20, 50, 100, 200, 400, 800];

function checkedSize(file: string): number {
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Failure('saves.unreadable', { cause: 'folder' });
  // A pipe or a device has no size to check, and might never end.
  if (!stats.isFile()) throw new Failure('saves.notASave');
  if (stats.size > MOST_SAVE_BYTES) throw new Failure('saves.tooLarge', { mb: MOST_SAVE_MB });
  return stats.size;
}

function withOpen<Value>(path: string, flags: 'r' | 'w', work: (descriptor: number) => Value): Value {
  const descriptor = openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export const readSaveBytes = (file: string): Uint8Array =>
  orFail('saves.unreadable', () => {
    checkedSize(file);
    return readFileSync(file);
  });

export const digestOf = (bytes: Uint8Array): string => hash('sha256', bytes);

/** Up to `most` bytes from the start of a save, and the size of the whole. */
export const readSaveStart = (file: string, most: number): { start: Uint8Array; size: number } =>
  orFail('saves.unreadable', () => {
    const size = checkedSize(file);
    const start = new Uint8Array(Math.min(size, most));
    withOpen(file, 'r', (descriptor) => readSync(descriptor, start));
    return { start, size };
  });

function flushFolder(folder: string): void {
  try {
    withOpen(folder, 'r', fsyncSync);
  } catch {
    // Windows and some network drives cannot flush a folder. The file itself is whole under either name.
  }
}

/** Renames a file or a folder, and makes the new name last. */
export function move(from: string, to: string): void {
  for (let tries = 0; ; tries++) {
    try {
      renameSync(from, to);
      return flushFolder(dirname(to));
    } catch (error) {
      const ms = MS_BEFORE_RETRIES[tries];
      if (!ms || process.platform !== 'win32' || !HELD.has(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    }
  }
}

/** Whenever the power fails, `file` holds either all of the old bytes or all of the new. */
export function writeWhole(file: string, contents: Uint8Array | string): void {
  const unfinished = file + UNFINISHED;
  mkdirSync(dirname(file), { recursive: true });
  const descriptor = openSync(unfinished, 'w');
  try {
    try {
      writeFileSync(descriptor, contents);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    move(unfinished, file);
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw error;
  }
}

export const writeSaveBytes = (file: string, bytes: Uint8Array): void =>
  orFail('saves.writeFailed', () => writeWhole(file, bytes));

/** A folder that is not there yet is empty. */
export const namesIn = (folder: string): string[] =>
  existsSync(folder) ? orFail('saves.folderUnusable', () => readdirSync(folder), { folder }) : [];

/** The names of a folder's saves, without their extension. */
export const savesIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => name.endsWith(SAVE_EXTENSION) && !name.startsWith('.'))
    .map((name) => name.slice(0, -SAVE_EXTENSION.length));

const folded = (name: string): string => name.normalize().toUpperCase();

/** Windows and macOS ignore the case of a file's name, and macOS also how its accents are encoded. */
export const isSameName = (a: string, b: string): boolean => folded(a) === folded(b);
