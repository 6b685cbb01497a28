import { writeSaveBytes } from '#electron/storage/disk.ts';
import { gameBytes } from '#electron/worker/played-game.ts';
import { journalOf } from '#electron/storage/journal.ts';
import type { SaveData } from '#shared/protocol/saves.ts';
import { restoreGame } from '#simulation/index.ts';

/** Writes a game's snapshot as a .smokehoney file, with an empty journal. */
export function writeSaveFile(file: string, data: SaveData): string {
  writeSaveBytes(file, gameBytes({ game: restoreGame(data), journal: journalOf([]) }));
  return file;
}
