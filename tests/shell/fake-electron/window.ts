import type { Rectangle } from 'electron';
import { vi } from 'vitest';
import { MAIN_SCREEN } from './desk.ts';
import { loadPage } from './page.ts';
import { emitter, must, strict } from './strict.ts';

const WINDOW_EVENTS = [
  'close',
  'closed',
  'show',
  'hide',
  'minimize',
  'restore',
  'maximize',
  'move',
  'resize',
  'enter-full-screen',
  'leave-full-screen',
  'query-session-end',
  'session-end',
  'unresponsive',
  'responsive',
];
/** What a window's frame adds to its page. */
const FRAME = { width: 2, height: 32 };
const CONTENTS_EVENTS = ['will-navigate', 'will-attach-webview', 'render-process-gone', 'input-event'];

export function fakeWindow(options: any) {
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
    minimized: false,
    visible: options.show !== false,
    bounds: { x: options.x, y: options.y, width: options.width, height: options.height } as Rectangle,
    getBounds: () => (window.maximized ? MAIN_SCREEN : window.bounds),
    getNormalBounds: () => window.bounds,
    getContentBounds: () => ({ width: window.bounds.width - FRAME.width, height: window.bounds.height - FRAME.height }),
    setBounds(bounds: Rectangle) {
      must(!window.fullScreen && !window.maximized, 'only an ordinary window can be resized');
      must(Object.values(bounds).every(Number.isInteger), 'bounds are whole numbers');
      window.bounds = bounds;
      window.fire('move');
      window.fire('resize');
    },
    isFullScreen: () => window.fullScreen,
    /** In Windows' order: the event comes before the change. */
    setFullScreen(full: boolean) {
      window.fire(full ? 'enter-full-screen' : 'leave-full-screen');
      window.fullScreen = full;
    },
    isMaximized: () => window.maximized,
    maximize() {
      must(!window.fullScreen, 'a full-screen window cannot be maximised');
      Object.assign(window, { maximized: true, minimized: false });
      window.fire('maximize');
      window.fire('resize');
    },
    unmaximize: () => void (window.maximized = false),
    isDestroyed: () => window.closed,
    isMinimized: () => window.minimized,
    minimize() {
      window.minimized = true;
      window.fire('minimize');
    },
    restore() {
      window.minimized = false;
      window.fire('restore');
    },
    hide() {
      window.visible = false;
      window.fire('hide');
    },
    show() {
      must(!window.closed, 'a destroyed window cannot be shown');
      window.visible = true;
      window.fire('show');
    },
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
      forcefullyCrashRenderer: () => void window.webContents.fire('render-process-gone', {}, { reason: 'killed' }),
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
