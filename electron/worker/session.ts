import { tick } from '#shared/contracts/clock.ts';
import { stopResting } from '#shared/contracts/rest.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import type { WindowState } from '#shared/protocol/requests.ts';
import type { Result } from '#shared/protocol/wire.ts';
import { failed } from '../storage/failure.ts';
import { createFeed } from './feed.ts';
import { createRecovery } from './recovery.ts';
import { orRefusal } from './refusal.ts';
import { createLobby } from './lobby.ts';
import type { FromWorker, ToWorker, WorkerOptions, WorkerRequest } from './messages.ts';
import { routeRequests } from './requests.ts';
import { run, type Sitting } from './sitting.ts';

/** Nights could run far faster, but then the player could neither watch the days turn nor get up in time. */
const MS_BETWEEN_NIGHTS = 80;

/** Runs the clock, rests and autosaves, and answers the host. Returns the listener for the host's messages. */
export function startSession(
  options: WorkerOptions,
  post: (outgoing: FromWorker) => void,
): (incoming: ToWorker) => void {
  const feed = createFeed(post);
  const recovery = createRecovery(options, feed);
  const lobby = createLobby(options, feed, recovery);
  const answer = routeRequests(options.dataDir, feed, lobby, recovery);
  let window: WindowState | null = null;
  let nextTurn: NodeJS.Immediate | NodeJS.Timeout | undefined;

  function attempt(request: WorkerRequest): Result<unknown> {
    try {
      return orRefusal(() => answer(request) ?? null);
    } catch (error) {
      feed.logFault(error);
      return failed('saves.fault');
    }
  }

  function runAsHost(sitting: Sitting, command: Command): boolean {
    try {
      // The demo ends a long rest as the player would.
      return run(sitting, feed, command, command.id === stopResting.id ? 'player' : 'host').ok;
    } catch (error) {
      feed.reportFault(error);
      return false;
    }
  }

  /** Runs one night of a rest at a time, so that the player can stop it. It is saved once, at its end. */
  function carryOn(): void {
    nextTurn = undefined;
    const sitting = lobby.sitting();
    const pending = sitting?.game.pending();
    if (sitting && pending) {
      if (window && runAsHost(sitting, pending)) carryOnSoon();
    } else if (sitting?.autosaveDue) {
      sitting.autosaveDue = false;
      const result = attempt({ do: 'autosave' });
      if (result.ok) feed.notice({ tone: 'info', text: message('saves.autosaved') });
      else lobby.tell(result.reason);
    }
  }

  function carryOnSoon(): void {
    nextTurn ??= lobby.sitting()?.game.pending() ? setTimeout(carryOn, MS_BETWEEN_NIGHTS) : setImmediate(carryOn);
  }

  function showWindow(state: WindowState | null): void {
    const arrived = !window && state;
    window = state;
    feed.watch(state?.views ?? []);
    const game = lobby.shown();
    if (arrived) lobby.announce();
    else if (game) feed.sendChanges(game, []);
  }

  /** The speed decides only how often a tick is given. Each is one game minute, and is journalled as ever. */
  const startClock = (minutesASecond: number): NodeJS.Timeout =>
    setInterval(() => {
      const sitting = lobby.sitting();
      if (sitting && window?.visible && !window.held && runAsHost(sitting, tick({}))) carryOnSoon();
    }, 1000 / minutesASecond).unref();
  let clock = startClock(1);

  return (incoming) => {
    if (incoming.kind === 'window') {
      showWindow(incoming.state);
    } else if (incoming.kind === 'clockSpeed') {
      clearInterval(clock);
      clock = startClock(incoming.minutesASecond);
    } else {
      const result = attempt(incoming.request);
      if (!result.ok && ['openFile', 'recover'].includes(incoming.request.do)) lobby.tell(result.reason);
      post({ kind: 'reply', id: incoming.id, result });
    }
    carryOnSoon();
  };
}
