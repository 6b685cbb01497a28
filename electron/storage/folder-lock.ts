import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { codeOf, Failure, orFail } from './failure.ts';

/** Returns the unlock. The lock is the operating system's own, taken by SQLite, so it cannot outlive a killed game. */
export function lockFolder(folder: string): () => void {
  return orFail(
    'saves.folderUnusable',
    () => {
      mkdirSync(folder, { recursive: true });
      const db = new Database(join(folder, 'saves.lock'), { timeout: 0 });
      try {
        db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
      } catch (error) {
        db.close();
        throw codeOf(error) === 'SQLITE_BUSY' ? new Failure('saves.folderLocked', { folder }) : error;
      }
      return () => void db.close();
    },
    { folder },
  );
}
