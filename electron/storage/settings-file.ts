import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { settingsSchema, type Settings } from '#shared/domain/settings.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { writeWhole } from './disk.ts';
import { causeOf, codeOf } from './failure.ts';

const MOST_KB = 64;
const MOST_NAMED = 5;
const MOST_NAME_LENGTH = 40;

const table = z.record(z.string(), z.unknown());

export const settingsFileIn = (dataDir: string): string => join(dataDir, 'settings.json');

interface Reading {
  /** Every sound value in the file. */
  values: Partial<Settings>;
  /** What is wrong with the rest. */
  damage: Message | null;
}

const ruined = (cause: string, values?: Message['values']): Reading => ({
  values: {},
  damage: message('settings.file.ruined', { cause, kb: MOST_KB, line: 0, ...values }),
});

const fits = (name: string, value: unknown): boolean =>
  Object.hasOwn(settingsSchema.shape, name) && settingsSchema.safeParse({ [name]: value }).success;

/** Each value stands or falls alone, and so does each binding. */
function salvage(written: Record<string, unknown>): Reading {
  const values: Record<string, unknown> = {};
  const lost: string[] = [];
  for (const [name, value] of Object.entries(written)) {
    const entries = fits(name, {}) ? table.safeParse(value).data : undefined;
    if (entries) {
      const isSound = ([intent, controls]: [string, unknown]) => fits(name, { [intent]: controls });
      values[name] = Object.fromEntries(Object.entries(entries).filter(isSound));
      for (const entry of Object.entries(entries)) if (!isSound(entry)) lost.push(`${name}.${entry[0]}`);
    } else if (fits(name, value)) values[name] = value;
    else lost.push(name);
  }
  const names = lost.slice(0, MOST_NAMED).map((name) => name.slice(0, MOST_NAME_LENGTH));
  const more = lost.length - names.length;
  return { values, damage: lost.length ? message('settings.file.badValues', { names: names.join(', '), more }) : null };
}

function parse(text: string): Reading {
  if (!text.trim()) return ruined('empty');
  try {
    const { data } = table.safeParse(JSON.parse(text));
    return data ? salvage(data) : ruined('notSettings');
  } catch (error) {
    const line = /\(line (\d+) column \d+\)$/.exec((error as Error).message)?.[1];
    return line ? ruined('line', { line: Number(line) }) : ruined('notJson');
  }
}

/** Never throws. A file that is not there is a first run, and no damage. */
export function readSettings(dataDir: string): Reading {
  const file = settingsFileIn(dataDir);
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return ruined('notAFile');
    if (stats.size > MOST_KB * 1024) return ruined('tooLarge');
    return parse(legacyHookDecode(readFileSync(file), 'utf-8'));
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? { values: {}, damage: null } : ruined(causeOf(error));
  }
}

/** Moves a damaged file to a name that no earlier one has, and returns that name. */
export function setAside(dataDir: string): string {
  for (let number = 1; ; number++) {
    const aside = join(dataDir, `settings.damaged-${number}.json`);
    if (existsSync(aside)) continue;
    renameSync(settingsFileIn(dataDir), aside);
    return basename(aside);
  }
}

export const writeSettings = (dataDir: string, values: Partial<Settings>): void =>
  writeWhole(settingsFileIn(dataDir), `${JSON.stringify(values, null, 2)}\n`);
