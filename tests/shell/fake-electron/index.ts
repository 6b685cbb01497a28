import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute } from 'node:path';
import type { Rectangle } from 'electron';
import { vi } from 'vitest';
import { MAIN_SCREEN, screenOf } from './desk.ts';
import { buildMenu } from './menu.ts';
import { emitter, must, strict } from './strict.ts';
import { fakeWindow } from './window.ts';

const POWER_EVENTS = ['suspend', 'resume', 'lock-screen', 'unlock-screen', 'shutdown'];
const SWITCHING_EVENTS = ['user-did-resign-active', 'user-did-become-active'];

/** The part of Electron's main process that the game uses, holding it to the order that Electron's documents require. */
export function fakeElectron({ firstInstance = true, screens = [MAIN_SCREEN], locale = 'en-US' } = {}) {
  const ready = Promise.withResolvers<void>();
  const state = {
    ready: false,
    hasQuit: false,
    userData: '',
    /** What this launch would hand to an earlier one. */
    handedOver: undefined as unknown,
    screens,
    idleState: 'active',
    menu: undefined as ReturnType<typeof buildMenu> | null | undefined,
    schemes: [] as any[],
    handlers: new Map<string, (request: Request) => Promise<Response>>(),
    windows: [] as ReturnType<typeof fakeWindow>[],
    /** Electron does this only once the entry module has finished. */
    becomeReady() {
      state.ready = true;
      ready.resolve();
    },
  };

  function onceReady<Args extends unknown[], Value>(name: string, call: (...args: Args) => Value) {
    return (...args: Args): Value => {
      must(state.ready, `${name} is used after the app is ready`);
      return call(...args);
    };
  }

  function lateEmitter(name: string, ...events: string[]) {
    const inner = emitter(...events);
    return { ...inner, on: onceReady(name, inner.on), once: onceReady(name, inner.once) };
  }

  const app = strict('app', {
    ...emitter('open-file', 'second-instance', 'before-quit', 'activate', 'child-process-gone'),
    getLocale: onceReady('getLocale', () => locale),
    getName: () => 'Smoke & Honey',
    getPath(name: string) {
      must(name === 'downloads', 'the game has its own data folder');
      return tmpdir();
    },
    whenReady: () => ready.promise,
    setPath(name: string, path: string) {
      must(
        name === 'userData' && !state.ready && isAbsolute(path) && existsSync(path),
        'userData is set early, and exists',
      );
      state.userData = path;
    },
    requestSingleInstanceLock(data: unknown) {
      state.handedOver = structuredClone(data);
      must(state.userData, 'the single-instance lock lives in userData');
      return firstInstance;
    },
    quit() {
      if (app.fire('before-quit')) return;
      for (const window of state.windows.filter(({ closed }) => !closed)) {
        window.closed = !window.fire('close');
        if (window.closed) window.fire('closed');
      }
      state.hasQuit = state.windows.every(({ closed }) => closed);
    },
  });

  const api = {
    app,
    BrowserWindow: function (options: unknown) {
      must(state.ready, 'no window opens before the app is ready');
      return state.windows[state.windows.push(fakeWindow(options)) - 1];
    },
    screen: strict('screen', {
      ...lateEmitter('screen', 'display-removed'),
      getPrimaryDisplay: onceReady('screen', () => ({ workArea: state.screens[0] })),
      getDisplayMatching: onceReady('screen', (bounds: Rectangle) => ({ workArea: screenOf(state.screens, bounds) })),
    }),
    powerMonitor: strict('powerMonitor', {
      ...lateEmitter('powerMonitor', ...POWER_EVENTS, ...SWITCHING_EVENTS),
      getSystemIdleState: onceReady('powerMonitor', () => state.idleState),
    }),
    Menu: strict('Menu', {
      setApplicationMenu: (menu: typeof state.menu) => void (state.menu = menu),
      buildFromTemplate: buildMenu,
    }),
    dialog: strict('dialog', {
      // Linux shows nothing any sooner.
      showErrorBox: vi.fn(onceReady('showErrorBox', (_title: string, _text: string) => {})),
      showMessageBox: vi.fn(),
      showOpenDialog: vi.fn(),
    }),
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
