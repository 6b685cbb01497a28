import { BrowserWindow, Menu, type IpcMainEvent } from 'electron';
import { CHANNEL, LISTENING } from '../host/channel.ts';
import type { Attachment, Host } from '../host/host.ts';
import { BUILT } from '../host/places.ts';
import { watchExport } from './dialogs.ts';
import { PAGE_URL } from './protocol.ts';
import { followSettings, openingShape } from './window-shape.ts';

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
  // The game lives in the worker, so a new page carries on where the lost one stopped.
  webContents.on('render-process-gone', (_event, { reason }) => {
    page?.detach();
    if (reason !== 'clean-exit' && reason !== 'launch-failed') setImmediate(() => webContents.reload());
  });
}

export function openWindow(host: Host): BrowserWindow {
  // macOS has no copy, paste or Cmd+Q without a menu. The default one can reload the page, and takes the Alt key.
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  );
  const window = new BrowserWindow({
    ...openingShape(host.settings.now()),
    backgroundColor: '#2a1a0e',
    webPreferences: {
      preload: BUILT.preloadFile,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  confine(window);
  followSettings(window, host);
  relay(window, host);
  window.webContents.session.on('will-download', (_event, item) =>
    watchExport(window, host.settings.now().language, item),
  );
  void window.loadURL(PAGE_URL);
  return window;
}
