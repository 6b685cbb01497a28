import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { vi } from 'vitest';
import { loadPage } from './page.ts';
import { emitter, must, strict } from './strict.ts';

const WINDOW_EVENTS = ['close', 'query-session-end', 'session-end', 'enter-full-screen', 'leave-full-screen'];
/** A 1920 x 1080 screen with a task bar, and what a window's frame adds to its page. */
const WORK_AREA = { x: 0, y: 0, width: 1920, height: 1040 };
const FRAME = { width: 2, height: 32 };
const CONTENTS_EVENTS = ['will-navigate', 'will-attach-webview', 'render-process-gone'];

function fakeWindow(options: any) {
  const ipc = new Map<string, (...args: unknown[]) => void>();
  const window = {
    ...emitter(...WINDOW_EVENTS),
    options,
    url: '',
    closed: false,
    page: undefined as unknown as ReturnType<typeof loadPage>,
    async loadURL(url: string) {
      window.url = url;
      const senderFrame = { url };
      window.page = loadPage(options.webPreferences.preload, (to, ...args) => ipc.get(to)?.({ senderFrame }, ...args));
    },
    fullScreen: options.fullscreen === true,
    maximized: false,
    bounds: { x: 0, y: 0, width: options.width + FRAME.width, height: options.height + FRAME.height },
    getBounds: () => window.bounds,
    getContentBounds: () => ({ width: window.bounds.width - FRAME.width, height: window.bounds.height - FRAME.height }),
    setBounds(bounds: typeof WORK_AREA) {
      must(!window.fullScreen && !window.maximized, 'only an ordinary window can be resized');
      must(Object.values(bounds).every(Number.isInteger), 'bounds are whole numbers');
      window.bounds = bounds;
    },
    isFullScreen: () => window.fullScreen,
    /** In Windows' order: the event comes before the change. */
    setFullScreen(full: boolean) {
      window.fire(full ? 'enter-full-screen' : 'leave-full-screen');
      window.fullScreen = full;
    },
    isMaximized: () => window.maximized,
    unmaximize: () => void (window.maximized = false),
    isDestroyed: () => window.closed,
    isMinimized: () => true,
    restore: vi.fn(),
    focus: vi.fn(),
    webContents: strict('webContents', {
      ...emitter(...CONTENTS_EVENTS),
      ipc: strict('ipc', { on: ipc.set.bind(ipc) }),
      send(channel: string, ...args: unknown[]) {
        must(!window.closed, 'a destroyed window takes no messages');
        window.page.deliver(channel, ...args);
      },
      isDestroyed: () => window.closed,
      reload: () => void window.loadURL(window.url),
      setWindowOpenHandler: vi.fn(),
      session: strict('session', {
        ...emitter('will-download'),
        setPermissionRequestHandler: vi.fn(),
        setPermissionCheckHandler: vi.fn(),
      }),
    }),
  };
  return strict('BrowserWindow', window);
}

/** The part of Electron's main process that the game uses, holding it to the order that Electron's documents require. */
export function fakeElectron({ firstInstance = true } = {}) {
  const ready = Promise.withResolvers<void>();
  const state = {
    ready: false,
    hasQuit: false,
    userData: '',
    schemes: [] as any[],
    handlers: new Map<string, (request: Request) => Promise<Response>>(),
    windows: [] as ReturnType<typeof fakeWindow>[],
    /** Electron does this only once the entry module has finished. */
    becomeReady() {
      state.ready = true;
      ready.resolve();
    },
  };

  const app = strict('app', {
    ...emitter('open-file', 'second-instance', 'before-quit'),
    getName: () => 'Smoke & Honey',
    whenReady: () => ready.promise,
    setPath(name: string, path: string) {
      must(
        name === 'userData' && !state.ready && isAbsolute(path) && existsSync(path),
        'userData is set early, and exists',
      );
      state.userData = path;
    },
    requestSingleInstanceLock() {
      must(state.userData, 'the single-instance lock lives in userData');
      return firstInstance;
    },
    quit() {
      if (app.fire('before-quit')) return;
      for (const window of state.windows) window.closed ||= !window.fire('close');
      state.hasQuit = state.windows.every(({ closed }) => closed);
    },
  });

  function display() {
    must(state.ready, 'the screen is asked about after the app is ready');
    return { workArea: WORK_AREA };
  }

  const api = {
    app,
    BrowserWindow: function (options: unknown) {
      must(state.ready, 'no window opens before the app is ready');
      return state.windows[state.windows.push(fakeWindow(options)) - 1];
    },
    screen: strict('screen', { getPrimaryDisplay: display, getDisplayMatching: display }),
    Menu: strict('Menu', { setApplicationMenu: vi.fn(), buildFromTemplate: (template: unknown) => template }),
    dialog: strict('dialog', { showErrorBox: vi.fn(), showMessageBox: vi.fn() }),
    net: strict('net', {
      async fetch(url: string) {
        must(url.startsWith('file:'), 'the game fetches nothing from a network');
        return new Response(await readFile(new URL(url)), { headers: { 'Content-Type': 'text/from-the-file' } });
      },
    }),
    protocol: strict('protocol', {
      registerSchemesAsPrivileged(schemes: unknown[]) {
        must(!state.ready && state.schemes.length === 0, 'schemes are registered once, before the app is ready');
        state.schemes = schemes;
      },
      handle(scheme: string, handler: (request: Request) => Promise<Response>) {
        must(state.ready, 'a protocol is handled after the app is ready');
        state.handlers.set(scheme, handler);
      },
    }),
  };
  return { api, state };
}
