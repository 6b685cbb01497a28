import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const FILE = 'build/steam/ids.json';

const id = z.uint32().positive();
const steamIds = z.object({ app: id, depots: z.object({ windows: id, mac: id, linux: id }) });

/** The numbers that Steamworks gave the game or its demo. */
export function readSteamIds(project: string, demo: boolean): z.infer<typeof steamIds> {
  const key = demo ? 'demo' : 'game';
  const all = JSON.parse(readFileSync(join(project, FILE), 'utf8')) as Record<string, unknown>;
  const { data, error } = steamIds.safeParse(all[key]);
  if (error) {
    const missing = error.issues.map(({ path }) => [key, ...path].join('.'));
    throw new Error(`${FILE} needs the numbers that Steamworks gave for ${missing.join(', ')}.`);
  }
  const numbers = [data.app, ...Object.values(data.depots)];
  if (new Set(numbers).size < numbers.length) throw new Error(`${FILE} uses one number twice under "${key}".`);
  return data;
}
