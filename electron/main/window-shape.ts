import { screen, type BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import type { Settings } from '#shared/domain/settings.ts';
import type { Host } from '../host/host.ts';

const LEAST = { width: 960, height: 540 };

function sizeOf({ windowSize }: Settings): { width: number; height: number } {
  const [width, height] = windowSize.split('x').map(Number);
  return { width: width!, height: height! };
}

export function openingShape(settings: Settings): BrowserWindowConstructorOptions {
  const { workArea } = screen.getPrimaryDisplay();
  const { width, height } = sizeOf(settings);
  return {
    width: Math.min(width, workArea.width),
    height: Math.min(height, workArea.height),
    minWidth: Math.min(LEAST.width, workArea.width),
    minHeight: Math.min(LEAST.height, workArea.height),
    useContentSize: true,
    // An explicit `false` would take away the full-screen button on macOS.
    ...(settings.fullScreen && { fullscreen: true }),
  };
}

/** Centres the window at the chosen size, or at as much of it as the screen has room for with the window's own frame. */
function resize(window: BrowserWindow, settings: Settings): void {
  if (window.isMaximized()) window.unmaximize();
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  const { workArea } = screen.getDisplayMatching(outer);
  const wanted = sizeOf(settings);
  const width = Math.min(wanted.width + outer.width - inner.width, workArea.width);
  const height = Math.min(wanted.height + outer.height - inner.height, workArea.height);
  const x = workArea.x + Math.floor((workArea.width - width) / 2);
  const y = workArea.y + Math.floor((workArea.height - height) / 2);
  window.setBounds({ x, y, width, height });
}

/** Keeps the window and the settings in step, whichever of them the player changes. */
export function followSettings(window: BrowserWindow, host: Host): void {
  let resizeDue = host.settings.now().fullScreen;
  if (!resizeDue) resize(window, host.settings.now());

  host.settings.onChange((now, before) => {
    if (now.windowSize !== before.windowSize) {
      if (window.isFullScreen()) resizeDue = true;
      else resize(window, now);
    }
    if (now.fullScreen !== before.fullScreen && now.fullScreen !== window.isFullScreen())
      window.setFullScreen(now.fullScreen);
  });
  // Windows sends these before the window has changed, so whatever reads or moves it waits a turn.
  window.on('enter-full-screen', () => setImmediate(() => host.changeSettings({ fullScreen: true })));
  window.on('leave-full-screen', () =>
    setImmediate(() => {
      if (window.isDestroyed()) return;
      host.changeSettings({ fullScreen: false });
      if (resizeDue) resize(window, host.settings.now());
      resizeDue = false;
    }),
  );
}
