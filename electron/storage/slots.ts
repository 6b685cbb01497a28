import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { existsSync, lstatSync } from 'node:fs';
import { parse } from 'node:path';
import { crc32 } from 'node:zlib';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { newestBackupLabel } from './backups.ts';
import { backupFolder, slotFile, slotFolder } from './data-folder.ts';
import { readSaveBytes, savesIn, writeSaveBytes } from './disk.ts';
import { Failure, orNull } from './failure.ts';
import { glanceAtSave, peekSave } from './save-file.ts';

/** `changed` follows each write of a slot, and has no bytes if the slot has gone. */
export const slotEvents = new EventEmitter<{ changed: [dataDir: string, slot: string, bytes: Uint8Array | null] }>();

/** Random, so that saves from two computers can share a folder. */
export const newSlotId = (): string => `apiary-${randomBytes(6).toString('hex')}`;

export const slotIds = (dataDir: string): string[] => savesIn(slotFolder(dataDir));

/** An id from the window becomes part of a path only if the folder already holds a save of that name. */
export function knownSlot(dataDir: string, slot: string): string {
  if (!slotIds(dataDir).includes(slot)) throw new Failure('saves.noSuchSlot');
  return slot;
}

export const readSlot = (dataDir: string, slot: string): Uint8Array =>
  readSaveBytes(slotFile(dataDir, knownSlot(dataDir, slot)));

export function writeSlot(dataDir: string, slot: string, bytes: Uint8Array): void {
  writeSaveBytes(slotFile(dataDir, slot), bytes);
  slotEvents.emit('changed', dataDir, slot, bytes);
}

export const fingerprintOf = (bytes: Uint8Array): string => `${bytes.length}:${crc32(bytes)}`;

/** A slot may be written if its file has gone, or is the one last seen there. With none seen, a sound save will do. */
export function mayWriteOver(dataDir: string, slot: string, lastSeen: string | undefined): boolean {
  const file = slotFile(dataDir, slot);
  if (!existsSync(file)) return true;
  return !!orNull(() => {
    const bytes = readSaveBytes(file);
    return lastSeen === undefined ? peekSave(bytes) : fingerprintOf(bytes) === lastSeen;
  });
}

/** Reads only the start of the file. One that is refused is pictured by its newest backup. */
export function summaryOf(id: string, file: string, backups: string): SlotSummary {
  try {
    return { id, ...glanceAtSave(file), problem: null };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { header = null, postcard = null } = newestBackupLabel(backups) ?? {};
    const savedAt = Math.floor(lstatSync(file).mtimeMs);
    return { id, name: parse(file).name, savedAt, header, postcard, problem: error.reason };
  }
}

/** Newest first. */
export const listSlots = (dataDir: string): SlotSummary[] =>
  slotIds(dataDir)
    .map((id) => summaryOf(id, slotFile(dataDir, id), backupFolder(dataDir, id)))
    .toSorted((a, b) => b.savedAt - a.savedAt);
