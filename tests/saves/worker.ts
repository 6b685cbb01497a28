import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { slotEvents } from '#electron/storage/slots.ts';
import type { FromWorker } from '#electron/worker/messages.ts';
import { startSession } from '#electron/worker/session.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { createGame } from '#simulation/index.ts';
import { Player } from '../support/player.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { testWindow } from '../support/window.ts';

export const SEED = 1;

/** The worker's session, on this thread and a false clock, with a window on a new game. */
export async function newGame({ developer = false, dataDir = tempFolder(), start = true } = {}) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  // Each session listens for as long as its thread lasts, and here many share one.
  onTestFinished(() => void slotEvents.removeAllListeners());
  const faults: string[] = [];
  const receive = startSession({ dataDir, developer, seed: SEED }, (outgoing: FromWorker) => {
    if (outgoing.kind === 'fault') faults.push(outgoing.stack);
    else window.hear(structuredClone(outgoing));
  });
  const window = testWindow(receive);
  window.show();
  if (start) await window.get({ do: 'newGame' });
  return Object.assign(window, {
    dataDir,
    faults,
    setClockSpeed: (minutesASecond: number) => receive({ kind: 'clockSpeed', minutesASecond }),
    leave: () => receive({ kind: 'window', state: null }),
    slotFile: (slot = window.session!.slot) => join(dataDir, 'saves', `${slot}.smokehoney`),
    /** Gives the commands that a player gives in doing something on the first morning. */
    async play(act: (player: Player) => unknown) {
      const game = createGame(SEED);
      const commands: Command[] = [];
      const run: typeof game.run = (command, sender) => (commands.push(command), game.run(command, sender));
      act(new Player({ ...game, run, pending: () => null }));
      for (const command of commands) await window.give(command);
    },
  });
}

/** Lets the worker take its next turn. */
export const turn = () => new Promise((resolve) => setImmediate(resolve));
