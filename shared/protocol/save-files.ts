export const SAVE_EXTENSION = '.smokehoney';

export const isSaveName = (name: string): boolean => name.toLowerCase().endsWith(SAVE_EXTENSION);

export const MOST_SAVE_MB = 256;
export const MOST_SAVE_BYTES = MOST_SAVE_MB * 1024 * 1024;

export interface SaveFile {
  /** A name to suggest for the file. */
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** How many deleted or replaced slots can still be brought back. */
export const MOST_DELETED = 10;
