import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../storage/disk.ts';

/**
 * Where Chromium keeps its caches and the single-instance lock. Where it cannot write that lock it takes the game for
 * a second launch and quits without a word, so a full or read-only data folder is stood in for by a temporary one.
 */
export function profileFolder(dataDir: string): string {
  const folder = join(dataDir, 'chromium');
  const trial = join(folder, `trial-${process.pid}`);
  try {
    writeWhole(trial, 'trial');
    rmSync(trial);
    return folder;
  } catch {
    return mkdtempSync(join(tmpdir(), 'smoke-and-honey-'));
  }
}
