import type { SaveData } from '#shared/protocol/saves.ts';

/** Turns one format into the next. It works on plain data and imports no live code, which would change under it. */
export type Migration = (save: Pick<SaveData, 'slices' | 'blobs'>) => Pick<SaveData, 'slices' | 'blobs'>;

/** The first entry turns format 1 into format 2. Each has a numbered file in this folder, and raises `FORMAT_VERSION`. */
export const MIGRATIONS: readonly Migration[] = [];
