import { randomInt } from 'node:crypto';
import { introduce } from '#shared/contracts/keeper.ts';
import type { Keeper } from '#shared/domain/keeper.ts';
import type { Command, GameEvent } from '#shared/protocol/contract.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import type { Game } from '#simulation/index.ts';
import { clearUnfinished, whyUnwritable } from '../storage/data-folder.ts';
import { Failure, failureOf, orNull } from '../storage/failure.ts';
import { fingerprintOf, newSlotId } from '../storage/slots.ts';
import { confinedToSpring } from './demo.ts';
import type { Feed } from './feed.ts';
import type { Crash, WorkerOptions } from './messages.ts';
import { beginGame, give, type PlayedGame } from './played-game.ts';
import type { Recoverer } from './recovery.ts';
import { gameAt } from './scene.ts';
import { comeBack, run, save, type Sitting } from './sitting.ts';

/** Decides which game is being played. Whatever fails, the one that was being played goes on. */
export function createLobby({ dataDir, developer, seed, demo }: WorkerOptions, feed: Feed, recovery: Recoverer) {
  let sitting: Sitting | null = null;
  /** The practice yard is never a sitting, so nothing that saves can reach it. */
  let practice: PlayedGame | null = null;
  clearUnfinished(dataDir);
  let problem = whyUnwritable(dataDir);

  const seat = (played: PlayedGame, slot: string, unsaved: boolean): Sitting => ({
    ...played,
    game: demo ? confinedToSpring(played.game) : played.game,
    slot,
    unsaved,
    autosaveDue: false,
    latestMs: Date.now(),
  });

  const shown = (): Game | undefined => sitting?.game ?? practice?.game;

  function announce(): void {
    const phase = sitting ? 'playing' : practice ? 'practice' : 'title';
    feed.sendSession({ phase, developer, slot: sitting?.slot ?? null, problem, ...(demo && { demo }) }, shown());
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
    recovery.follow(next);
    problem = null;
    practice = null;
    // One game gives way to another by way of the title, so that the window keeps nothing of the first.
    for (const each of sitting && next ? [null, next] : [next]) {
      sitting = each;
      announce();
    }
    if (next) recovery.welcome(next.game);
  }

  /** A backup or an outside file has no slot. It is given a new one, never one that might hold later progress. */
  function resume(read: () => Uint8Array, slot?: string): void {
    let events: GameEvent[] = [];
    let unwritten: Message | undefined;
    switchTo(() => {
      const bytes = read();
      const { savedAt, ...played } = recovery.load(bytes, slot);
      const next = seat(played, slot ?? newSlotId(), slot === undefined);
      next.fingerprint = fingerprintOf(bytes);
      events = comeBack(next, savedAt);
      if (slot === undefined) unwritten = failureOf(() => save(next, feed, dataDir));
      return next;
    });
    feed.sendChanges(playing().game, events);
    if (unwritten) tell(unwritten);
  }

  function recovered(crash: Crash): Sitting {
    const { played, slot, fingerprint } = recovery.afterCrash(crash);
    const next = { ...seat(played, slot, !fingerprint), fingerprint };
    // A new slot holds nothing yet for the journal to follow. If this fails, so will the next save, which says why.
    if (slot !== crash.slot && !developer) orNull(() => save(next, feed, dataDir));
    return next;
  }

  function begin(keeper?: Keeper): PlayedGame {
    const start = { seed: seed ?? randomInt(2 ** 31) };
    const played = recovery.track(beginGame(start.seed, developer), start);
    if (keeper && !give(played, introduce(keeper), 'host').ok) throw new Failure('saves.badKeeper');
    return played;
  }

  function beginPractice(): PlayedGame {
    const start = { practice: seed ?? randomInt(2 ** 31) };
    const played = recovery.track(gameAt(start, false), start);
    recovery.follow(played);
    return played;
  }

  function practise(played: PlayedGame, command: Command): Outcome {
    const outcome = give(played, command, 'player');
    if (outcome.ok) feed.sendChanges(played.game, outcome.events);
    return outcome;
  }

  /** For a failure that no window is waiting to hear about. */
  function tell(reason: Message): void {
    if (shown()) return feed.notice({ tone: 'bad', text: reason });
    problem = reason;
    announce();
  }

  return {
    announce,
    tell,
    shown,
    playing,
    autosave,
    resume,
    sitting: () => sitting,
    command: (command: Command): Outcome =>
      practice ? practise(practice, command) : run(playing(), feed, command, developer ? 'developer' : 'player'),
    newGame: (keeper?: Keeper): void => switchTo(() => seat(begin(keeper), newSlotId(), true)),
    recover: (crash: Crash): void => switchTo(() => recovered(crash)),
    openPractice(): void {
      if (sitting) switchTo(() => null);
      practice = beginPractice();
      problem = null;
      announce();
    },
    toTitle(discard?: boolean): void {
      if (discard) sitting = null;
      switchTo(() => null);
    },
    quit(discard?: boolean): void {
      if (!discard) autosave();
      recovery.follow(null);
      sitting = null;
      practice = null;
    },
  };
}

export type Lobby = ReturnType<typeof createLobby>;
