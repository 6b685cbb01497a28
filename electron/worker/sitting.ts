import { saveWanted } from '#shared/contracts/clock.ts';
import { clockMoved } from '#shared/contracts/water.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import type { Command, GameEvent, Sender } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import { SAVE_EXTENSION, type SaveFile } from '#shared/protocol/save-files.ts';
import { writeBackup } from '../storage/backups.ts';
import { orNull } from '../storage/failure.ts';
import { fingerprintOf, mayWriteOver, newSlotId, writeSlot } from '../storage/slots.ts';
import type { Feed } from './feed.ts';
import { gameBytes, give, type PlayedGame } from './played-game.ts';

/** The game that is being played, and how it stands with its slot. */
export interface Sitting extends PlayedGame {
  slot: string;
  /** Of the slot's file, as it was last read or written. */
  fingerprint?: string;
  unsaved: boolean;
  autosaveDue: boolean;
  /** The latest that the real clock has read during this sitting. */
  latestMs: number;
}

/** Tells a game just loaded how long it lay saved. The simulation has no clock of its own. */
export function comeBack(sitting: Sitting, savedAt: number): GameEvent[] {
  const outcome = give(sitting, clockMoved({ fromMs: savedAt, toMs: sitting.latestMs }), 'host');
  sitting.unsaved ||= outcome.ok;
  return outcome.ok ? outcome.events : [];
}

/** If the clock was set back during play, the save says so, since the time on its label is then too early. */
function sittingBytes(sitting: Sitting): Uint8Array<ArrayBuffer> {
  const now = Date.now();
  if (now < sitting.latestMs) give(sitting, clockMoved({ fromMs: sitting.latestMs, toMs: now }), 'host');
  return gameBytes(sitting);
}

export function exportOf(sitting: Sitting): SaveFile {
  const { year, month, dayOfMonth } = dateOf(sitting.game.header().day);
  const date = `year-${year}-${month.replace(/[A-Z]/, '-$&').toLowerCase()}-${dayOfMonth}`;
  return { name: `smoke-and-honey-${date}${SAVE_EXTENSION}`, bytes: sittingBytes(sitting) };
}

export function run(sitting: Sitting, feed: Feed, command: Command, sender: Sender): Outcome {
  sitting.latestMs = Math.max(sitting.latestMs, Date.now());
  const outcome = give(sitting, command, sender);
  if (outcome.ok) {
    sitting.unsaved = true;
    sitting.autosaveDue ||= outcome.events.some(({ id }) => id === saveWanted.id);
    feed.sendChanges(sitting.game, outcome.events);
  }
  return outcome;
}

/**
 * The game goes on in `wanted` only if it could be written there. If something else has changed that slot's file, it is
 * left as it is, and the game moves to a new slot.
 */
export function save(sitting: Sitting, feed: Feed, dataDir: string, wanted = sitting.slot): void {
  const slot = mayWriteOver(dataDir, wanted, sitting.fingerprint) ? wanted : newSlotId();
  const bytes = sittingBytes(sitting);
  sitting.trail?.beforeSave();
  writeSlot(dataDir, slot, bytes);
  sitting.trail?.afterSave(slot, bytes);
  Object.assign(sitting, { slot, unsaved: false, fingerprint: fingerprintOf(bytes) });
  if (slot !== wanted) feed.notice({ tone: 'warning', text: message('saves.movedAside') });
  if (orNull(() => writeBackup(dataDir, slot, sitting.game.header().day, bytes)) === null) {
    feed.notice({ tone: 'warning', text: message('saves.backupFailed') });
  }
}
