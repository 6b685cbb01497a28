import { BrowserWindow, type IpcMainEvent } from 'electron';
import { CHANNEL, LISTENING } from '../host/channel.ts';
import type { Host } from '../host/host.ts';
import type { Attachment } from '../host/page.ts';
import { BUILT } from '../host/places.ts';
import { reviveAfterCrashes } from './crashes.ts';
import { watchExport } from './dialogs.ts';
import { keepMenu } from './menu.ts';
import { followPresence } from './presence.ts';
import { PAGE_URL } from './protocol.ts';
import { readPlace } from './window-place.ts';
import { followSettings, keepPlace, openingShape } from './window-shape.ts';

function confine({ webContents }: BrowserWindow): void {
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => event.url !== PAGE_URL && event.preventDefault());
  webContents.on('will-attach-webview', (event) => event.preventDefault());
  webContents.session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'fullscreen'),
  );
  webContents.session.setPermissionCheckHandler((_contents, permission) => permission === 'fullscreen');
}

function relay({ webContents }: BrowserWindow, host: Host): void {
  let page: Attachment | undefined;
  const isOurs = ({ senderFrame }: IpcMainEvent): boolean => senderFrame?.url === PAGE_URL;
  webContents.ipc.on(LISTENING, (event) => {
    if (!isOurs(event)) return;
    page?.detach();
    page = host.attach((outgoing) => !webContents.isDestroyed() && webContents.send(CHANNEL, outgoing));
  });
  webContents.ipc.on(CHANNEL, (event, raw: unknown) => isOurs(event) && page?.receive(raw));
  webContents.on('render-process-gone', () => page?.detach());
}

export function openWindow(host: Host, dataDir: string): BrowserWindow {
  const left = readPlace(dataDir);
  const window = new BrowserWindow({
    ...openingShape(host.settings.now(), left),
    backgroundColor: '#2a1a0e',
    // Windows and macOS take the icon from the application itself.
    ...(process.platform === 'linux' && { icon: BUILT.iconFile }),
    webPreferences: {
      preload: BUILT.preloadFile,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  confine(window);
  // A menu bar takes room from the page, so it is settled before the window is measured.
  keepMenu(window, host);
  followSettings(window, host, left);
  keepPlace(window, host, dataDir);
  followPresence(window, host);
  relay(window, host);
  reviveAfterCrashes(window, host);
  window.webContents.session.on('will-download', (_event, item) =>
    watchExport(window, host.settings.now().language, item),
  );
  void window.loadURL(PAGE_URL);
  return window;
}
