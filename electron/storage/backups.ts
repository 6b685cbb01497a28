import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DAYS_A_YEAR, SEASONS } from '#shared/domain/calendar.ts';
import { SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import type { SaveLabel } from '#shared/protocol/saves.ts';
import { backupFolder } from './data-folder.ts';
import { readSaveBytes, savesIn, writeSaveBytes } from './disk.ts';
import { orFail, orNull } from './failure.ts';
import { glanceAtSave, peekSave } from './save-file.ts';

/**
 * The newest backup is kept from each of the last few days, weeks and seasons. Only those in which the game was saved
 * count, so one long rest pushes out at most one of each kind.
 */
const SPACING = [
  { days: 1, keep: 3 },
  { days: 7, keep: 3 },
  { days: DAYS_A_YEAR / SEASONS.length, keep: 4 },
];

const fileOf = (folder: string, day: number): string => join(folder, `day-${day}${SAVE_EXTENSION}`);

const daysNewestFirst = (folder: string): number[] =>
  savesIn(folder)
    .filter((name) => /^day-\d+$/.test(name))
    .map((name) => Number(name.slice('day-'.length)))
    .toSorted((a, b) => b - a);

function daysToKeep(newestFirst: number[]): number[] {
  return SPACING.flatMap(({ days, keep }) =>
    newestFirst
      .filter((day, i) => i === 0 || Math.floor(day / days) !== Math.floor(newestFirst[i - 1]! / days))
      .slice(0, keep),
  );
}

export function writeBackup(dataDir: string, slot: string, day: number, bytes: Uint8Array): void {
  const folder = backupFolder(dataDir, slot);
  writeSaveBytes(fileOf(folder, day), bytes);
  const days = daysNewestFirst(folder);
  const kept = new Set([day, ...daysToKeep(days)]);
  for (const old of days.filter((each) => !kept.has(each))) {
    orFail('saves.deleteFailed', () => rmSync(fileOf(folder, old)));
  }
}

export const readBackup = (dataDir: string, slot: string, day: number): Uint8Array =>
  readSaveBytes(fileOf(backupFolder(dataDir, slot), day));

/** Those that match their checksums, newest first. */
export const listBackups = (dataDir: string, slot: string): SaveLabel[] =>
  daysNewestFirst(backupFolder(dataDir, slot)).flatMap(
    (day) => orNull(() => peekSave(readBackup(dataDir, slot, day))) ?? [],
  );

export function newestBackupLabel(folder: string): SaveLabel | null {
  for (const day of orNull(() => daysNewestFirst(folder)) ?? []) {
    const label = orNull(() => glanceAtSave(fileOf(folder, day)));
    if (label) return label;
  }
  return null;
}
