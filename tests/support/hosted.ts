import { onTestFinished, vi } from 'vitest';
import { startHost } from '#electron/host/host.ts';
import { loadGame } from '#electron/worker/played-game.ts';
import { gameRecovered, type Recovery } from '#shared/protocol/problems.ts';
import { tempFolder } from './temp-folder.ts';
import { testWindow } from './window.ts';

type Window = ReturnType<typeof testWindow>;

/** The real host and a real worker, with a window at the title. */
export async function hostWith(workerFile: string, { dataDir = tempFolder(), developer = false } = {}) {
  const log = vi.fn();
  const host = startHost({ dataDir, workerFile, developer, seed: 1, log });
  onTestFinished(() => host.abandon());
  async function openPage() {
    const attachment = host.attach((incoming) => window.hear(incoming));
    const window = testWindow((outgoing) => attachment.receive(outgoing));
    window.show();
    await window.until(() => window.session);
    return Object.assign(window, { attachment });
  }
  return { host, window: await openPage(), openPage, log, dataDir };
}

export const hashIn = async (window: Window): Promise<string> =>
  loadGame((await window.get({ do: 'exportSave' })).bytes).game.stateHash();

export const recoveriesIn = (window: Window): Recovery[] =>
  window.events.filter(({ id }) => id === gameRecovered.id).map(({ detail }) => detail as Recovery);
