import { app, powerMonitor, type BrowserWindow, type Event } from 'electron';
import type { Host } from '../host/host.ts';
import { confirmQuitUnsaved } from './dialogs.ts';
import { bringForward } from './presence.ts';

/** Neither the window nor the app goes until the game is saved, or the player has agreed to lose it. */
export function saveBeforeQuitting(window: BrowserWindow, host: Host): void {
  let ended = false;
  let quitting: Promise<void> | undefined;

  async function quit(): Promise<void> {
    const result = await host.quit();
    if (result.ok) return;
    bringForward(window);
    if (await confirmQuitUnsaved(window, host.settings.now().language, result.reason)) await host.abandon();
  }

  function holdBack(event?: Pick<Event, 'preventDefault'>): void {
    if (ended) return;
    event?.preventDefault();
    quitting ??= quit().finally(() => (quitting = undefined));
  }

  window.on('close', holdBack);
  app.on('before-quit', holdBack);
  // macOS and Linux wait for an app that asks them to. Electron passes the event, although its types leave it out.
  powerMonitor.on('shutdown', holdBack);
  // Windows shuts down without any of those, and would not wait for the worker. It carries on once the game has quit.
  window.on('query-session-end', (event) => (host.isPlaying() ? holdBack(event) : void host.autosave()));
  // A forced shutdown cannot be held back.
  window.on('session-end', () => void host.autosave());

  void host.ended.then(() => {
    ended = true;
    app.quit();
  });
}
