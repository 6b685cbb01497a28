import { saveWanted } from '#shared/contracts/clock.ts';
import type { Command, Sender } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import { writeBackup } from '../storage/backups.ts';
import { orNull } from '../storage/failure.ts';
import { writeSlot } from '../storage/slots.ts';
import type { Feed } from './feed.ts';
import { gameBytes, give, type PlayedGame } from './played-game.ts';

/** The game that is being played, and how it stands with its slot. */
export interface Sitting extends PlayedGame {
  slot: string;
  unsaved: boolean;
  autosaveDue: boolean;
}

export function run(sitting: Sitting, feed: Feed, command: Command, sender: Sender): Outcome {
  const outcome = give(sitting, command, sender);
  if (outcome.ok) {
    sitting.unsaved = true;
    sitting.autosaveDue ||= outcome.events.some(({ id }) => id === saveWanted.id);
    feed.sendChanges(sitting.game, outcome.events);
  }
  return outcome;
}

/** The game goes on in `slot` only if it could be written there. */
export function save(sitting: Sitting, feed: Feed, dataDir: string, slot = sitting.slot): void {
  const bytes = gameBytes(sitting);
  writeSlot(dataDir, slot, bytes);
  Object.assign(sitting, { slot, unsaved: false });
  if (orNull(() => writeBackup(dataDir, slot, sitting.game.header().day, bytes)) === null) {
    feed.notice({ tone: 'warning', text: message('saves.backupFailed') });
  }
}
