import { screen, type BrowserWindow, type BrowserWindowConstructorOptions, type Rectangle } from 'electron';
import type { Settings } from '#shared/domain/settings.ts';
import type { Host } from '../host/host.ts';
import { writePlace, type Place } from './window-place.ts';

const LEAST = { width: 960, height: 540 };
/** A window that is being dragged is written down once, when it has come to rest. */
const QUIET_MS = 500;

function sizeOf({ windowSize }: Settings): { width: number; height: number } {
  const [width, height] = windowSize.split('x').map(Number);
  return { width: width!, height: height! };
}

/** The nearest bounds that lie wholly on a display that is there now. */
function onScreen(bounds: Rectangle): Rectangle {
  const { workArea } = screen.getDisplayMatching(bounds);
  const width = Math.min(Math.max(bounds.width, LEAST.width), workArea.width);
  const height = Math.min(Math.max(bounds.height, LEAST.height), workArea.height);
  const x = Math.min(Math.max(bounds.x, workArea.x), workArea.x + workArea.width - width);
  const y = Math.min(Math.max(bounds.y, workArea.y), workArea.y + workArea.height - height);
  return { x, y, width, height };
}

function centred(size: { width: number; height: number }, workArea: Rectangle): Rectangle {
  const width = Math.min(size.width, workArea.width);
  const height = Math.min(size.height, workArea.height);
  const x = workArea.x + Math.floor((workArea.width - width) / 2);
  const y = workArea.y + Math.floor((workArea.height - height) / 2);
  return { x, y, width, height };
}

/** The window is made on the display where it was left, so that it fills that one, and shown once it has its shape. */
export function openingShape(settings: Settings, left?: Place): BrowserWindowConstructorOptions {
  const { workArea } = left ? screen.getDisplayMatching(left.bounds) : screen.getPrimaryDisplay();
  return {
    ...centred(sizeOf(settings), workArea),
    minWidth: Math.min(LEAST.width, workArea.width),
    minHeight: Math.min(LEAST.height, workArea.height),
    show: false,
    // An explicit `false` would take away the full-screen button on macOS.
    ...(settings.fullScreen && { fullscreen: true }),
  };
}

/** Centres the window at the chosen size, or at as much of it as the screen has room for with the window's own frame. */
function resize(window: BrowserWindow, settings: Settings): void {
  if (window.isMaximized()) window.unmaximize();
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  const { width, height } = sizeOf(settings);
  const framed = { width: width + outer.width - inner.width, height: height + outer.height - inner.height };
  window.setBounds(centred(framed, screen.getDisplayMatching(outer).workArea));
}

function putBack(window: BrowserWindow, settings: Settings, left?: Place): void {
  if (left?.windowSize !== settings.windowSize) return resize(window, settings);
  window.setBounds(onScreen(left.bounds));
  if (left.maximised) window.maximize();
}

/** Keeps the window and the settings in step, whichever of them the player changes. */
export function followSettings(window: BrowserWindow, host: Host, left?: Place): void {
  /** A full-screen window cannot be given a shape until it stops being one. */
  let due: (() => void) | undefined = () => putBack(window, host.settings.now(), left);
  let reporting = false;

  function shape(): void {
    due?.();
    due = undefined;
  }

  /** macOS animates each change, so obeying a late report would undo whatever the player has asked for since. */
  function report(fullScreen: boolean): void {
    reporting = true;
    host.changeSettings({ fullScreen });
    reporting = false;
  }

  if (!host.settings.now().fullScreen) shape();
  window.show();

  host.settings.onChange((now, before) => {
    if (window.isDestroyed()) return;
    if (now.windowSize !== before.windowSize) {
      due = () => resize(window, host.settings.now());
      if (!window.isFullScreen()) shape();
    }
    if (now.fullScreen !== before.fullScreen && !reporting) window.setFullScreen(now.fullScreen);
  });
  // Windows sends these before the window has changed, so whatever reads or moves it waits a turn.
  window.on('enter-full-screen', () => setImmediate(() => report(true)));
  window.on('leave-full-screen', () =>
    setImmediate(() => {
      if (window.isDestroyed()) return;
      report(false);
      shape();
    }),
  );
}

/** Writes down where the window is left, and fetches it from a display that is unplugged. */
export function keepPlace(window: BrowserWindow, host: Host, dataDir: string): void {
  let timer: NodeJS.Timeout | undefined;
  const isOnShow = (): boolean => !window.isDestroyed() && !window.isFullScreen() && !window.isMinimized();

  function write(): void {
    clearTimeout(timer);
    if (!isOnShow()) return;
    const { windowSize } = host.settings.now();
    writePlace(dataDir, { bounds: window.getNormalBounds(), maximised: window.isMaximized(), windowSize });
  }

  function writeSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(write, QUIET_MS).unref();
  }

  window.on('move', writeSoon);
  window.on('resize', writeSoon);
  window.on('close', write);
  screen.on('display-removed', () => {
    if (isOnShow() && !window.isMaximized()) window.setBounds(onScreen(window.getBounds()));
  });
}
