import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { causeOf, codeOf, Failure } from './failure.ts';

function lock(file: string): () => void {
  let db: Database.Database | undefined;
  try {
    const held = (db = new Database(file, { timeout: 0 }));
    held.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => void held.close();
  } catch (error) {
    db?.close();
    // SQLite does not say why a file would not open. The system does.
    if (codeOf(error) !== 'SQLITE_BUSY') appendFileSync(file, '');
    throw error;
  }
}

/**
 * Returns the unlock. The lock is the operating system's own, taken by SQLite, so it cannot outlive a killed game.
 * A full or read-only folder is left unlocked: the game can still be played, and the title says that it cannot save.
 */
export function lockFolder(folder: string): () => void {
  try {
    mkdirSync(folder, { recursive: true });
    return lock(join(folder, 'saves.lock'));
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') throw new Failure('saves.folderLocked', { folder });
    const cause = causeOf(error);
    if (cause === 'full' || cause === 'denied') return () => {};
    throw new Failure('saves.folderUnusable', { folder, cause }, error);
  }
}
