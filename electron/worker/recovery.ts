import { clockMoved } from '#shared/contracts/water.ts';
import { message } from '#shared/protocol/message.ts';
import { gameRecovered, type Recovery } from '#shared/protocol/problems.ts';
import type { Game } from '#simulation/index.ts';
import { writeBackup } from '../storage/backups.ts';
import { digestOf } from '../storage/disk.ts';
import { Failure, orNull } from '../storage/failure.ts';
import { forget, readJournal, slotsWith, writeJournal } from '../storage/recovery-files.ts';
import type { Evidence, Start } from '../storage/report-file.ts';
import { fingerprintOf, listSlots, newSlotId, readSlot, writeSlot } from '../storage/slots.ts';
import { blackBoxIn } from './black-box.ts';
import { catchUp, clearOf, hasSlot, startOf } from './catch-up.ts';
import { keepFaults } from './faults.ts';
import type { Feed } from './feed.ts';
import { orRefusal } from './refusal.ts';
import type { Crash, WorkerOptions } from './messages.ts';
import { gameBytes, give, loadGame, type PlayedGame } from './played-game.ts';
import { gameAt, stackOf } from './scene.ts';
import type { Sitting } from './sitting.ts';
import { trailOf, type Trail, type TrailKeeper } from './trail.ts';

type Trailed = PlayedGame & { trail: Trail };

/** Keeps the journal of the game being played, and brings back a game whose journal was left open. */
export function createRecovery({ dataDir, developer, blackBox }: WorkerOptions, feed: Feed) {
  const faults = keepFaults(dataDir);
  let current: Trail | null = null;
  /** What to tell the player about a recovered game once it is shown. */
  const news = new WeakMap<Trail, Pick<Recovery, 'after' | 'whole'> & { slot: string }>();

  const keeper: TrailKeeper = {
    dataDir,
    developer,
    box: blackBoxIn(blackBox),
    onThrow: (trail, line, error) => faults.record(trail, trail.slot(), { kind: 'threw', line, error: stackOf(error) }),
    onUnwritable: () => feed.notice({ tone: 'warning', text: message('problems.unprotected') }),
  };

  const track = <Played extends PlayedGame>(played: Played, start: Start): Played & Trailed => ({
    ...played,
    trail: trailOf(played.game, start, keeper),
  });

  /** The journal left in a slot, with what it follows. One that can never be played is deleted. */
  function leftIn(slot: string) {
    const journal = readJournal(dataDir, slot);
    const found = journal && (developer || !journal.developer) ? startOf(dataDir, slot, journal) : null;
    if (journal && found) return { ...journal, ...found };
    if (journal?.lines.length && !journal.endsInSave) {
      feed.logFault(`The ${journal.lines.length} commands left in ${slot} follow no save that is here.`);
    }
    forget(dataDir, slot, 'journal', 'replaying');
    return null;
  }

  function playOut(slot: string, played: Trailed, left: { lines: string[]; whole: boolean }): boolean {
    const { stop, played: count } = catchUp(dataDir, slot, played, left.lines);
    if (!stop) return left.whole;
    const error = `The journal was played to command ${count} of ${left.lines.length}. The next (${stop.why}): ${stop.line}`;
    feed.logFault(error);
    if (stop.why === 'fatal') faults.record(played.trail, slot, { kind: 'crashed', line: stop.line, error });
    return false;
  }

  /** Saves what a killed program left, and leaves an empty journal, by which Continue knows to say so. */
  function settle(slot: string): void {
    const left = leftIn(slot);
    if (!left || developer || ('save' in left.start && left.lines.length === 0)) return;
    const played = track(gameAt(left.start, developer), left.start);
    const whole = playOut(slot, played, left);
    give(played, clockMoved({ fromMs: left.writtenAt, toMs: Date.now() }), 'host');
    const [bytes, into] = [gameBytes(played), left.displaced ? newSlotId() : slot];
    forget(dataDir, slot, 'replaying');
    writeSlot(dataDir, into, bytes);
    forget(dataDir, slot, 'journal');
    writeJournal(dataDir, into, { follows: digestOf(bytes), developer, whole }, []);
    orNull(() => writeBackup(dataDir, into, played.game.header().day, bytes));
  }

  /** A journal that cannot be settled now, on a full disk perhaps, waits, and keeps no save from being listed. */
  function trySettling(slot: string): void {
    try {
      settle(slot);
    } catch (error) {
      feed.logFault(`What was left in ${slot} could not be saved. ${stackOf(error)}`);
    }
  }

  return {
    track,

    /** Loads a save, and plays on through any journal that was left in its slot. */
    load(save: Uint8Array, slot?: string): Trailed & { savedAt: number } {
      const played = track(loadGame(save, developer), { save });
      const left = slot === undefined || slot === current?.slot() ? null : leftIn(slot);
      if (slot === undefined || !left) return played;
      if (left.displaced) {
        trySettling(slot);
        return played;
      }
      news.set(played.trail, { slot, after: 'kill', whole: playOut(slot, played, left) });
      return left.lines.length > 0 ? { ...played, savedAt: left.writtenAt } : played;
    },

    /** The game that a dead worker was playing, and the slot in which it goes on. */
    afterCrash({ slot, accepted, again, ...fault }: Crash): { played: Trailed; slot: string; fingerprint?: string } {
      const left = leftIn(slot);
      if (!left && !hasSlot(dataDir, slot)) throw new Failure('saves.crashed');
      const start = left?.start ?? { save: readSlot(dataDir, slot) };
      const played = track(gameAt(start, developer), start);
      const into = left?.displaced ? newSlotId() : slot;
      const lines = clearOf(again ? fault.line : null, left?.lines ?? []);
      const whole = playOut(slot, played, {
        lines,
        whole: lines.length >= Math.max(accepted, left?.lines.length ?? 0),
      });
      if (whole) faults.record(played.trail, into, fault);
      news.set(played.trail, { slot, after: 'crash', whole });
      return { played, slot: into, fingerprint: 'save' in start ? fingerprintOf(start.save) : undefined };
    },

    /** The game before has been saved, or the player has chosen to lose it, so its journal goes. */
    follow(next: Sitting | PlayedGame | null): void {
      current?.end();
      current = next?.trail ?? null;
      if (!current || !next || !('slot' in next)) return;
      const from = news.get(current)?.slot;
      current.keepAs(next.slot);
      if (from !== undefined && from !== next.slot) forget(dataDir, from, 'journal');
      next.unsaved ||= current.length() > 0;
    },

    /** Call it once the game has been shown. */
    welcome(game: Game): void {
      const found = current && news.get(current);
      if (!found) return;
      const { slot, ...how } = found;
      const { day, minute } = game.header();
      forget(dataDir, slot, 'replaying');
      feed.sendChanges(game, [{ id: gameRecovered.id, detail: { ...how, day, minute } satisfies Recovery }]);
    },

    /** Call it before listing the slots, so that the list holds what a killed program left. */
    settleAll(): void {
      const isIdle = (slot: string): boolean => slot !== current?.slot();
      for (const slot of slotsWith(dataDir, 'journal').filter(isIdle)) trySettling(slot);
      for (const slot of slotsWith(dataDir, 'fault').filter(isIdle)) {
        if (!hasSlot(dataDir, slot)) forget(dataDir, slot, 'fault');
      }
    },

    /** The game being played, or at the title the newest save, even a damaged one. */
    evidence(): Evidence {
      if (current) return { scene: current.scene(), fault: faults.of(current, current.slot()) };
      const slot = orNull(() => listSlots(dataDir))?.[0]?.id ?? null;
      const save = slot === null ? null : orNull(() => readSlot(dataDir, slot));
      const hashed = save && orRefusal(() => loadGame(save, developer).game.stateHash());
      const stateHash = hashed?.ok ? hashed.value : null;
      return { scene: save && { start: { save }, lines: [], stateHash }, fault: faults.of(null, slot) };
    },
  };
}

export type Recoverer = ReturnType<typeof createRecovery>;
