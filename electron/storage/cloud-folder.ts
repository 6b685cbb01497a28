import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { move, readSaveBytes, savesIn, writeWhole } from './disk.ts';

/** The folder that Steam's Auto-Cloud syncs. */
export function cloudFolder(dataDir: string) {
  const folder = join(dataDir, 'cloud');
  const fileOf = (name: string): string => join(folder, name + SAVE_EXTENSION);
  return {
    exists: (): boolean => existsSync(folder),
    make: (): void => void mkdirSync(folder, { recursive: true }),
    names: (): string[] => savesIn(folder),
    read: (name: string): Uint8Array => readSaveBytes(fileOf(name)),
    remove: (name: string): void => rmSync(fileOf(name)),
    /** The file is finished and flushed outside the folder, so whenever Steam looks it finds only whole saves. */
    write(name: string, bytes: Uint8Array): void {
      const finished = join(dataDir, 'cloud.next');
      writeWhole(finished, bytes);
      try {
        move(finished, fileOf(name));
      } finally {
        rmSync(finished, { force: true });
      }
    },
  };
}

export type CloudFolder = ReturnType<typeof cloudFolder>;
