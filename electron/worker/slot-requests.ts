import type { SaveLabel } from '#shared/protocol/saves.ts';
import { listBackups, readBackup } from '../storage/backups.ts';
import { peekSave } from '../storage/save-file.ts';
import { deleteSlot } from '../storage/shelf.ts';
import { knownSlot, newSlotId, readSlot } from '../storage/slots.ts';
import type { Feed } from './feed.ts';
import { orRefusal } from './refusal.ts';
import { loadGame } from './played-game.ts';
import { save, type Sitting } from './sitting.ts';

/** Throws what is wrong with any byte of a slot, which the list of saves reads too little to see. */
export const checkSlot = (dataDir: string, slot: string): void => void peekSave(readSlot(dataDir, slot));

/** Newest first. All match their checksums, and the first has been loaded in full. */
export function goodBackups(dataDir: string, slot: string): SaveLabel[] {
  const backups = listBackups(dataDir, knownSlot(dataDir, slot));
  const first = backups.findIndex(({ header }) => orRefusal(() => loadGame(readBackup(dataDir, slot, header.day))).ok);
  return first < 0 ? [] : backups.slice(first);
}

/**
 * Saves in a new slot, and only then shelves the one that it replaces, so no failure leaves the player with neither.
 * Returns that one's place on the shelf.
 */
export function saveAs(sitting: Sitting, feed: Feed, dataDir: string, over: string | null): string | null {
  if (over !== null) checkSlot(dataDir, over);
  save(sitting, feed, dataDir, newSlotId());
  return over === null ? null : deleteSlot(dataDir, over);
}
