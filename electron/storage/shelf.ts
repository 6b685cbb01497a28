import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MOST_DELETED, SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { backupFolder, slotFile } from './data-folder.ts';
import { move, namesIn, readSaveBytes, savesIn, writeSaveBytes } from './disk.ts';
import { Failure, orFail, orNull } from './failure.ts';
import { peekSave } from './save-file.ts';
import { knownSlot, newSlotId, slotEvents, summaryOf } from './slots.ts';

/** An empty file beside a save that the game shelved, and not the player. */
const OUTDATED = 'outdated';

/** A deleted slot, in a folder of its own. They are numbered in order, since the clock may be wrong. */
interface Shelved {
  id: string;
  slot: string;
  folder: string;
  file: string;
  backups: string;
}

function placeOf(dataDir: string, id: string, slot: string): Shelved {
  const folder = join(dataDir, 'deleted', id);
  return { id, slot, folder, file: join(folder, slot + SAVE_EXTENSION), backups: join(folder, 'backups') };
}

const idsLatestFirst = (dataDir: string): string[] =>
  namesIn(join(dataDir, 'deleted'))
    .filter((name) => /^\d{1,12}$/.test(name))
    .toSorted((a, b) => Number(b) - Number(a));

const nextPlace = (dataDir: string, slot: string): Shelved =>
  placeOf(dataDir, String(Number(idsLatestFirst(dataDir)[0] ?? 0) + 1), slot);

const shelved = (dataDir: string): Shelved[] =>
  idsLatestFirst(dataDir).flatMap((id) =>
    (orNull(() => savesIn(join(dataDir, 'deleted', id))) ?? []).slice(0, 1).map((slot) => placeOf(dataDir, id, slot)),
  );

function known(dataDir: string, id: string): Shelved {
  const found = shelved(dataDir).find((each) => each.id === id);
  if (!found) throw new Failure('saves.noSuchSlot');
  return found;
}

function carry(from: string, to: string): void {
  if (!existsSync(from)) return;
  mkdirSync(dirname(to), { recursive: true });
  move(from, to);
}

const erase = ({ folder }: Shelved): void => orFail('saves.deleteFailed', () => rmSync(folder, { recursive: true }));

/** The last deleted comes first. Each `id` is its place on the shelf. */
export const listDeleted = (dataDir: string): SlotSummary[] =>
  shelved(dataDir).map(({ id, file, backups }) => summaryOf(id, file, backups));

/** Moves a slot and its backups to the shelf, and returns its place there. */
export function deleteSlot(dataDir: string, slot: string): string {
  const place = nextPlace(dataDir, knownSlot(dataDir, slot));
  orFail('saves.deleteFailed', () => carry(slotFile(dataDir, slot), place.file));
  slotEvents.emit('changed', dataDir, slot, null);
  // Backups that cannot follow are still where the slot will look for them, if it comes back.
  orNull(() => orFail('saves.deleteFailed', () => carry(backupFolder(dataDir, slot), place.backups)));
  for (const oldest of shelved(dataDir).slice(MOST_DELETED)) orNull(() => erase(oldest));
  return place.id;
}

/** Keeps a save that a later one of the same game is to replace. Only another such is erased to make room for it. */
export function shelveOutdated(dataDir: string, bytes: Uint8Array): void {
  const place = nextPlace(dataDir, newSlotId());
  writeSaveBytes(place.file, bytes);
  writeSaveBytes(join(place.folder, OUTDATED), new Uint8Array());
  const all = shelved(dataDir);
  const oldest = all.findLast(({ folder }) => existsSync(join(folder, OUTDATED)));
  if (oldest && all.length > MOST_DELETED) orNull(() => erase(oldest));
}

/** It comes back under its own name, unless another save has taken that. */
export function restoreDeleted(dataDir: string, id: string): void {
  const place = known(dataDir, id);
  const isTaken =
    existsSync(slotFile(dataDir, place.slot)) ||
    (existsSync(place.backups) && existsSync(backupFolder(dataDir, place.slot)));
  const slot = isTaken ? newSlotId() : place.slot;
  orFail('saves.restoreFailed', () => {
    carry(place.backups, backupFolder(dataDir, slot));
    carry(place.file, slotFile(dataDir, slot));
  });
  orNull(() => erase(place));
  const bytes = orNull(() => readSaveBytes(slotFile(dataDir, slot)));
  // Listeners take the bytes for a sound save.
  if (bytes && orNull(() => peekSave(bytes))) slotEvents.emit('changed', dataDir, slot, bytes);
}

export const eraseDeleted = (dataDir: string, id: string): void => erase(known(dataDir, id));
