import { app, type BrowserWindow } from 'electron';
import type { Host } from '../host/host.ts';
import { explainCrashes } from './dialogs.ts';

const MOST_RELOADS = 3;
const RELOADS_WITHIN_MS = 60_000;
const MOST_FROZEN_MS = 20_000;

/** The game lives in the worker, so a new page carries on where a lost or frozen one stopped. */
export function reviveAfterCrashes(window: BrowserWindow, host: Host): void {
  const { webContents } = window;
  let crashes: number[] = [];
  let frozen: NodeJS.Timeout | undefined;

  function thaw(): void {
    clearTimeout(frozen);
    frozen = undefined;
  }

  webContents.on('render-process-gone', (_event, { reason }) => {
    thaw();
    if (reason === 'clean-exit') return;
    host.log(`The window went: ${reason}`);
    const now = performance.now();
    crashes = [...crashes.filter((then) => now - then < RELOADS_WITHIN_MS), now];
    // Reloading within this event crashes the main process.
    if (crashes.length <= MOST_RELOADS) setImmediate(() => window.isDestroyed() || webContents.reload());
    else void explainCrashes(window, host.settings.now().language).then(() => app.quit());
  });

  window.on('unresponsive', () => {
    frozen ??= setTimeout(() => {
      host.log('The window froze.');
      webContents.forcefullyCrashRenderer();
    }, MOST_FROZEN_MS);
  });
  window.on('responsive', thaw);
  window.on('closed', thaw);

  app.on('child-process-gone', (_event, { type, reason }) => {
    if (reason !== 'clean-exit') host.log(`The ${type} process went: ${reason}`);
  });
}
