import { randomBytes } from 'node:crypto';
import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { backupFolder } from './backups.ts';
import { readSaveBytes, savesIn, writeSaveBytes } from './disk.ts';
import { Failure, orFail, orNull } from './failure.ts';
import { peekSave } from './save-file.ts';

const slotFolder = (dataDir: string): string => join(dataDir, 'saves');
const slotFile = (dataDir: string, slot: string): string => join(slotFolder(dataDir), slot + SAVE_EXTENSION);

/** Random, so that saves from two computers can share a folder. */
export const newSlotId = (): string => `apiary-${randomBytes(6).toString('hex')}`;

/** An id from the window becomes part of a path only if the folder already holds a save of that name. */
export function knownSlot(dataDir: string, slot: string): string {
  if (!savesIn(slotFolder(dataDir)).includes(slot)) throw new Failure('saves.noSuchSlot');
  return slot;
}

export const readSlot = (dataDir: string, slot: string): Uint8Array =>
  readSaveBytes(slotFile(dataDir, knownSlot(dataDir, slot)));

export const writeSlot = (dataDir: string, slot: string, bytes: Uint8Array): void =>
  writeSaveBytes(slotFile(dataDir, slot), bytes);

/** Newest first. */
export function listSlots(dataDir: string): SlotSummary[] {
  return savesIn(slotFolder(dataDir))
    .map((id): SlotSummary => {
      const file = slotFile(dataDir, id);
      const label = orNull(() => peekSave(readSaveBytes(file)));
      return label ? { id, ...label } : { id, savedAt: Math.floor(lstatSync(file).mtimeMs), header: null };
    })
    .toSorted((a, b) => b.savedAt - a.savedAt);
}

export function deleteSlot(dataDir: string, slot: string): void {
  knownSlot(dataDir, slot);
  orFail('saves.deleteFailed', () => {
    rmSync(slotFile(dataDir, slot));
    rmSync(backupFolder(dataDir, slot), { recursive: true, force: true });
  });
}
