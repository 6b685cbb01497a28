import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DAYS_A_YEAR, SEASONS } from '#shared/domain/calendar.ts';
import { SAVE_EXTENSION, type BackupSummary } from '#shared/protocol/save-files.ts';
import { readSaveBytes, savesIn, writeSaveBytes } from './disk.ts';
import { orFail, orNull } from './failure.ts';
import { peekSave } from './save-file.ts';

/**
 * The newest backup is kept from each of the last few days, weeks and seasons. Only those in which the game was saved
 * count, so one long rest pushes out at most one of each kind.
 */
const SPACING = [
  { days: 1, keep: 3 },
  { days: 7, keep: 3 },
  { days: DAYS_A_YEAR / SEASONS.length, keep: 4 },
];

export const backupFolder = (dataDir: string, slot: string): string => join(dataDir, 'backups', slot);

const backupFile = (dataDir: string, slot: string, day: number): string =>
  join(backupFolder(dataDir, slot), `day-${day}${SAVE_EXTENSION}`);

const daysNewestFirst = (dataDir: string, slot: string): number[] =>
  savesIn(backupFolder(dataDir, slot))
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
  writeSaveBytes(backupFile(dataDir, slot, day), bytes);
  const days = daysNewestFirst(dataDir, slot);
  const kept = new Set([day, ...daysToKeep(days)]);
  for (const old of days.filter((each) => !kept.has(each))) {
    orFail('saves.deleteFailed', () => rmSync(backupFile(dataDir, slot, old)));
  }
}

export const readBackup = (dataDir: string, slot: string, day: number): Uint8Array =>
  readSaveBytes(backupFile(dataDir, slot, day));

/** The readable ones, newest first. */
export const listBackups = (dataDir: string, slot: string): BackupSummary[] =>
  daysNewestFirst(dataDir, slot).flatMap((day) => orNull(() => peekSave(readBackup(dataDir, slot, day))) ?? []);
