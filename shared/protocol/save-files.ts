import type { SaveHeader } from './saves.ts';

export const SAVE_EXTENSION = '.smokehoney';

export const MOST_SAVE_MB = 256;
export const MOST_SAVE_BYTES = MOST_SAVE_MB * 1024 * 1024;

export interface SaveFile {
  /** A name to suggest for the file. */
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** An earlier copy of a slot. A slot has at most one for each game day, so `header.day` names it. */
export interface BackupSummary {
  /** Milliseconds since 1970. */
  savedAt: number;
  header: SaveHeader;
}
