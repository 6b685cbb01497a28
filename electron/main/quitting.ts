import { app, type BrowserWindow, type Event } from 'electron';
import type { Host } from '../host/host.ts';
import { confirmQuitUnsaved } from './dialogs.ts';

/** Neither the window nor the app goes until the game is saved, or the player has agreed to lose it. */
export function saveBeforeQuitting(window: BrowserWindow, host: Host): void {
  let ended = false;
  let quitting: Promise<void> | undefined;

  async function quit(): Promise<void> {
    const result = await host.quit();
    if (!result.ok && (await confirmQuitUnsaved(window, host.settings.now().language, result.reason)))
      await host.abandon();
  }

  function holdBack(event: Event): void {
    if (ended) return;
    event.preventDefault();
    quitting ??= quit().finally(() => (quitting = undefined));
  }

  window.on('close', holdBack);
  app.on('before-quit', holdBack);
  // Windows shuts down without either of those.
  window.on('query-session-end', () => void host.autosave());
  window.on('session-end', () => void host.autosave());

  void host.ended.then(() => {
    ended = true;
    app.quit();
  });
}
