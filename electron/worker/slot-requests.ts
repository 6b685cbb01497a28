import type { SaveLabel } from '#shared/protocol/saves.ts';
import { SaveError } from '#simulation/index.ts';
import { listBackups, readBackup } from '../storage/backups.ts';
import { Failure } from '../storage/failure.ts';
import { peekSave } from '../storage/save-file.ts';
import { deleteSlot, eraseDeleted, listDeleted, restoreDeleted } from '../storage/shelf.ts';
import { knownSlot, newSlotId, readSlot } from '../storage/slots.ts';
import type { Feed } from './feed.ts';
import type { WorkerRequest } from './messages.ts';
import { loadGame } from './played-game.ts';
import { save, type Sitting } from './sitting.ts';

/** Throws what is wrong with any byte of a slot, which the list of saves reads too little to see. */
const checkSlot = (dataDir: string, slot: string): void => void peekSave(readSlot(dataDir, slot));

/** Newest first. All match their checksums, and the first has been loaded in full. */
function goodBackups(dataDir: string, slot: string): SaveLabel[] {
  const backups = listBackups(dataDir, knownSlot(dataDir, slot));
  const first = backups.findIndex(({ header }) => {
    try {
      return loadGame(readBackup(dataDir, slot, header.day));
    } catch (error) {
      if (error instanceof Failure || error instanceof SaveError) return false;
      throw error;
    }
  });
  return first < 0 ? [] : backups.slice(first);
}

type SlotRequest = Extract<
  WorkerRequest,
  { do: 'deleteSlot' | 'listBackups' | 'checkSlot' | 'listDeleted' | 'restoreDeleted' | 'eraseDeleted' }
>;

/** The requests that leave the game being played as it is. */
export function answerAboutSlots(request: SlotRequest, dataDir: string, inUse: string | undefined): unknown {
  switch (request.do) {
    case 'deleteSlot':
      if (request.slot === inUse) throw new Failure('saves.slotInUse');
      return deleteSlot(dataDir, request.slot);
    case 'listBackups':
      return goodBackups(dataDir, request.slot);
    case 'checkSlot':
      return checkSlot(dataDir, request.slot);
    case 'listDeleted':
      return listDeleted(dataDir);
    case 'restoreDeleted':
      return restoreDeleted(dataDir, request.id);
    case 'eraseDeleted':
      return eraseDeleted(dataDir, request.id);
  }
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
