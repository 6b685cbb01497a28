import { existsSync } from 'node:fs';
import { passNight, stopResting } from '#shared/contracts/rest.ts';
import { listBackups, readBackup } from '../storage/backups.ts';
import { slotFile } from '../storage/data-folder.ts';
import { digestOf } from '../storage/disk.ts';
import { orNull, orNullUnlessHeld } from '../storage/failure.ts';
import { lineOf, type JournalEntry } from '../storage/journal.ts';
import { readProgress, writeProgress, type LeftJournal } from '../storage/recovery-files.ts';
import type { Start } from '../storage/report-file.ts';
import { readSlot } from '../storage/slots.ts';
import type { PlayedGame } from './played-game.ts';
import { giveLine } from './scene.ts';

/** One death in a replay may be the player closing the game. Two are blamed on the command in hand. */
const DEATHS_TO_BLAME = 2;

export const hasSlot = (dataDir: string, slot: string): boolean => existsSync(slotFile(dataDir, slot));

/**
 * What a journal follows, or null if it is of no more use. If its slot no longer holds that, the save is looked
 * for among the backups and `displaced` is set: that game must go on in a new slot.
 */
export function startOf(dataDir: string, slot: string, left: LeftJournal): { start: Start; displaced: boolean } | null {
  const { follows } = left;
  if (typeof follows === 'number')
    return hasSlot(dataDir, slot) ? null : { start: { seed: follows }, displaced: false };
  const now = orNullUnlessHeld(() => readSlot(dataDir, slot));
  if (now && digestOf(now) === follows) return { start: { save: now }, displaced: false };
  if (left.endsInSave || left.lines.length === 0) return null;
  for (const { header } of orNull(() => listBackups(dataDir, slot)) ?? []) {
    const save = orNull(() => readBackup(dataDir, slot, header.day));
    if (save && digestOf(save) === follows) return { start: { save }, displaced: true };
  }
  return null;
}

/** A rest would go straight on to a night that keeps killing the worker, so the player is put back beside the bed. */
export function clearOf(killer: string | null, lines: string[]): string[] {
  if (killer !== lineOf(passNight({}), 'host')) return lines;
  const ids = lines.map((line) => (JSON.parse(line) as JournalEntry)[1]);
  const begun = ids.findLastIndex((id) => ![passNight.id, stopResting.id].includes(id));
  return lines.slice(0, Math.max(0, begun));
}

interface CatchUp {
  played: number;
  /** The line at which the replay stopped short, and why. */
  stop?: { line: string; why: 'refused' | 'threw' | 'fatal' };
}

/**
 * Plays a journal as far as it goes. The attempt is noted on disk first, and the note stands until the caller has
 * shown or saved the game, so a command that kills the worker, or the whole program, is left out in the end.
 */
export function catchUp(dataDir: string, slot: string, game: PlayedGame, lines: readonly string[]): CatchUp {
  const { deaths, at } = readProgress(dataDir, slot);
  const note = (index: number) => writeProgress(dataDir, slot, { deaths: deaths + 1, at: index });
  note(0);
  for (const [played, line] of lines.entries()) {
    if (deaths >= DEATHS_TO_BLAME && played === at) return { played, stop: { line, why: 'fatal' } };
    if (deaths > 0) note(played);
    try {
      if (!giveLine(game, line).ok) return { played, stop: { line, why: 'refused' } };
    } catch {
      return { played, stop: { line, why: 'threw' } };
    }
  }
  return { played: lines.length };
}
