import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_SETTINGS, type Settings } from '#shared/domain/settings.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { causeOf } from '../storage/failure.ts';
import { readSettings, setAside, settingsFileIn, writeSettings } from '../storage/settings-file.ts';

/** A slider that is being dragged is written once, when it has come to rest. */
const QUIET_MS = 500;

type Listener = (now: Settings, before: Settings) => void;

export interface KeptSettings {
  now(): Settings;
  /** What the system prefers stands in for whatever the file does not say. */
  follow(system: Partial<Settings>): void;
  change(change: Partial<Settings>): void;
  onChange(listener: Listener): void;
  /** Writes any change that is waiting. */
  flush(): void;
  /** What was wrong with the file at launch. */
  damage: Message | null;
}

/** Holds the settings and keeps their file up to date. If it cannot be written they hold until the game quits. */
export function keepSettings(dataDir: string, onUnwritten: (reason: Message) => void): KeptSettings {
  const reading = readSettings(dataDir);
  const listeners: Listener[] = [];
  let chosen = reading.values;
  let defaults = DEFAULT_SETTINGS;
  let damagedFileStands = reading.damage !== null;
  let unwritten = false;
  let hasComplained = false;
  let timer: NodeJS.Timeout | undefined;
  let aside: string | undefined;

  const now = (): Settings => ({ ...defaults, ...chosen });

  function write(): void {
    if (damagedFileStands && existsSync(settingsFileIn(dataDir))) aside = setAside(dataDir);
    damagedFileStands = false;
    writeSettings(dataDir, chosen);
  }

  function flush(): void {
    clearTimeout(timer);
    if (!unwritten) return;
    try {
      write();
      unwritten = hasComplained = false;
    } catch (error) {
      if (!hasComplained) onUnwritten(message('settings.file.unwritten', { cause: causeOf(error) }));
      hasComplained = true;
    }
  }

  function mend(damage: Message): Message {
    try {
      write();
    } catch {
      // It is tried again, and reported, when the player changes something.
    }
    return aside
      ? message('settings.file.setAside', { damage, file: aside })
      : message('settings.file.leftAlone', { damage });
  }

  return {
    now,
    flush,
    damage: reading.damage && mend(reading.damage),
    follow(system) {
      const before = now();
      defaults = { ...DEFAULT_SETTINGS, ...system };
      if (!isDeepStrictEqual(now(), before)) for (const listener of listeners) listener(now(), before);
    },
    onChange: (listener) => void listeners.push(listener),
    change(change) {
      const before = now();
      const after = { ...before, ...change };
      if (isDeepStrictEqual(after, before)) return;
      chosen = after;
      unwritten = true;
      clearTimeout(timer);
      timer = setTimeout(flush, QUIET_MS).unref();
      for (const listener of listeners) listener(after, before);
    },
  };
}
