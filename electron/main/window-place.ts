import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeWhole } from '../storage/disk.ts';

const MOST_PIXELS = 100_000;

const offset = z.int().min(-MOST_PIXELS).max(MOST_PIXELS);
const length = z.int().min(1).max(MOST_PIXELS);

const placeSchema = z.object({
  /** Of the ordinary window, with its frame. */
  bounds: z.object({ x: offset, y: offset, width: length, height: length }),
  maximised: z.boolean(),
  /** The setting at the time. One that has changed since then outranks these bounds. */
  windowSize: z.string(),
});

export type Place = z.infer<typeof placeSchema>;

const fileIn = (dataDir: string): string => join(dataDir, 'window.json');

/** Nothing on a first run, or if the file is damaged. */
export function readPlace(dataDir: string): Place | undefined {
  try {
    return placeSchema.parse(JSON.parse(readFileSync(fileIn(dataDir), 'utf8')));
  } catch {
    return undefined;
  }
}

export function writePlace(dataDir: string, place: Place): void {
  try {
    writeWhole(fileIn(dataDir), JSON.stringify(place));
  } catch {
    // A folder that cannot be written is reported when a game is saved. The window will merely open centred.
  }
}
