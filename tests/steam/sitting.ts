import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { readSaveBytes } from '#electron/storage/disk.ts';
import { slotEvents } from '#electron/storage/slots.ts';
import { startSession } from '#electron/worker/session.ts';
import type { Player } from '../support/player.ts';
import { writeSaveFile } from '../support/e2e-saves.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { testWindow } from '../support/window.ts';

export const bytesOf = (player: Player) =>
  new Uint8Array(readSaveBytes(writeSaveFile(join(tempFolder(), 'game.smokehoney'), player.game.snapshot())));

/** The worker's session at its title, on this thread and a false clock. As in the game, there is one at a time. */
export function atTheTitle({ dataDir = tempFolder(), demo = false } = {}) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  vi.clearAllTimers();
  slotEvents.removeAllListeners();
  onTestFinished(() => void vi.useRealTimers());
  const faults: string[] = [];
  const receive = startSession({ dataDir, demo, developer: false, seed: 1 }, (outgoing) => {
    if (outgoing.kind === 'fault') faults.push(outgoing.stack);
    else window.hear(structuredClone(outgoing));
  });
  const window = testWindow(receive);
  window.show();
  return Object.assign(window, { dataDir, faults });
}
