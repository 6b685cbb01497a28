import { randomInt } from 'node:crypto';
import { introduce } from '#shared/contracts/keeper.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import type { Keeper } from '#shared/domain/keeper.ts';
import type { Command, GameEvent } from '#shared/protocol/contract.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import { SAVE_EXTENSION, type SaveFile } from '#shared/protocol/save-files.ts';
import { createPractice, type Game } from '#simulation/index.ts';
import { listBackups, readBackup } from '../storage/backups.ts';
import { readSaveBytes } from '../storage/disk.ts';
import { Failure } from '../storage/failure.ts';
import { deleteSlot, knownSlot, listSlots, newSlotId, readSlot } from '../storage/slots.ts';
import type { Feed } from './feed.ts';
import type { WorkerOptions, WorkerRequest } from './messages.ts';
import { beginGame, give, loadGame, type PlayedGame } from './played-game.ts';
import { comeBack, run, save, sittingBytes, type Sitting } from './sitting.ts';

function exportOf(sitting: Sitting): SaveFile {
  const { year, month, dayOfMonth } = dateOf(sitting.game.header().day);
  const date = `year-${year}-${month.replace(/[A-Z]/, '-$&').toLowerCase()}-${dayOfMonth}`;
  return { name: `smoke-and-honey-${date}${SAVE_EXTENSION}`, bytes: sittingBytes(sitting) };
}

const seat = (played: PlayedGame, slot: string, unsaved: boolean): Sitting => ({
  ...played,
  slot,
  unsaved,
  autosaveDue: false,
  latestMs: Date.now(),
});

/** Decides which game is being played. Whatever fails, the one that was being played goes on. */
export function createLobby({ dataDir, developer, seed }: WorkerOptions, feed: Feed) {
  let sitting: Sitting | null = null;
  /** The practice yard is never a sitting, so nothing that saves can reach it. */
  let practice: Game | null = null;
  let problem: Message | null = null;

  const shown = (): Game | undefined => sitting?.game ?? practice ?? undefined;

  function announce(): void {
    const phase = sitting ? 'playing' : practice ? 'practice' : 'title';
    feed.sendSession({ phase, developer, slot: sitting?.slot ?? null, problem }, shown());
  }

  function playing(): Sitting {
    if (!sitting) throw new Failure('saves.noGame');
    return sitting;
  }

  function autosave(): void {
    if (sitting?.unsaved && !developer) save(sitting, feed, dataDir);
  }

  function switchTo(load: () => Sitting | null): void {
    autosave();
    const next = load();
    problem = null;
    practice = null;
    // One game gives way to another by way of the title, so that the window keeps nothing of the first.
    for (const each of sitting && next ? [null, next] : [next]) {
      sitting = each;
      announce();
    }
  }

  /** A backup or an outside file has no slot. It is given a new one, never one that might hold later progress. */
  function resume(read: () => Uint8Array, slot?: string): void {
    let events: GameEvent[] = [];
    switchTo(() => {
      const { savedAt, ...played } = loadGame(read(), developer);
      const next = seat(played, slot ?? newSlotId(), false);
      events = comeBack(next, savedAt);
      if (slot === undefined) save(next, feed, dataDir);
      return next;
    });
    feed.sendChanges(playing().game, events);
  }

  function begin(keeper?: Keeper): PlayedGame {
    const played = beginGame(seed ?? randomInt(2 ** 31), developer);
    if (keeper && !give(played, introduce(keeper), 'host').ok) throw new Failure('saves.badKeeper');
    return played;
  }

  function practise(game: Game, command: Command): Outcome {
    const outcome = game.run(command, 'player');
    if (outcome.ok) feed.sendChanges(game, outcome.events);
    return outcome;
  }

  const playInNewSlot = (bytes: Uint8Array): void => resume(() => bytes);

  function answer(request: WorkerRequest): unknown {
    switch (request.do) {
      case 'command':
        if (practice) return practise(practice, request.command);
        return run(playing(), feed, request.command, developer ? 'developer' : 'player');
      case 'newGame':
        return switchTo(() => seat(begin(request.keeper), newSlotId(), true));
      case 'practice':
        if (sitting) switchTo(() => null);
        practice = createPractice(seed ?? randomInt(2 ** 31));
        problem = null;
        return announce();
      case 'listSaves':
        return listSlots(dataDir);
      case 'continueSlot':
        return resume(() => readSlot(dataDir, request.slot), request.slot);
      case 'deleteSlot':
        if (request.slot === sitting?.slot) throw new Failure('saves.slotInUse');
        return deleteSlot(dataDir, request.slot);
      case 'listBackups':
        return listBackups(dataDir, knownSlot(dataDir, request.slot));
      case 'restoreBackup':
        return playInNewSlot(readBackup(dataDir, knownSlot(dataDir, request.slot), request.day));
      case 'importSave':
        return playInNewSlot(request.bytes);
      case 'openFile':
        return playInNewSlot(readSaveBytes(request.file));
      case 'save':
        return save(playing(), feed, dataDir);
      case 'saveToNewSlot':
        save(playing(), feed, dataDir, newSlotId());
        return announce();
      case 'autosave':
        return autosave();
      case 'exportSave':
        return exportOf(playing());
      case 'toTitle':
        if (request.discard) sitting = null;
        return switchTo(() => null);
      case 'quit':
        if (!request.discard) autosave();
        sitting = null;
        practice = null;
        return null;
    }
  }

  /** For a failure that no window is waiting to hear about. */
  function tell(reason: Message): void {
    if (shown()) return feed.notice({ tone: 'bad', text: reason });
    problem = reason;
    announce();
  }

  return { answer, announce, tell, shown, sitting: () => sitting };
}
