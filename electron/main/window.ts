import { BrowserWindow, Menu } from 'electron';
import type { HostMessage } from '#shared/protocol/wire.ts';
import { CHANNEL } from '../host/channel.ts';
import type { Attachment, Host } from '../host/host.ts';
import { BUILT } from '../host/places.ts';
import { watchExport } from './dialogs.ts';
import { PAGE_URL } from './protocol.ts';

function confine({ webContents }: BrowserWindow): void {
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => event.url !== PAGE_URL && event.preventDefault());
  webContents.on('will-attach-webview', (event) => event.preventDefault());
  webContents.session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'fullscreen'),
  );
  webContents.session.setPermissionCheckHandler((_contents, permission) => permission === 'fullscreen');
}

/** Each page that the window loads is attached afresh, on its first message. */
function relay({ webContents }: BrowserWindow, host: Host): void {
  let page: Attachment | null = null;
  const send = (outgoing: HostMessage): void => {
    if (!webContents.isDestroyed()) webContents.send(CHANNEL, outgoing);
  };
  const detach = (): void => {
    page?.detach();
    page = null;
  };
  webContents.ipc.on(CHANNEL, ({ senderFrame }, raw: unknown) => {
    if (senderFrame?.url === PAGE_URL) (page ??= host.attach(send)).receive(raw);
  });
  webContents.on('did-navigate', detach);
  // The game lives in the worker, so a new page carries on where the lost one stopped.
  webContents.on('render-process-gone', (_event, { reason }) => {
    detach();
    if (reason !== 'clean-exit' && reason !== 'launch-failed') webContents.reload();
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
    width: 1280,
    height: 720,
    minWidth: 960,
    minHeight: 540,
    useContentSize: true,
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
  relay(window, host);
  window.webContents.session.on('will-download', (_event, item) => watchExport(window, item));
  void window.loadURL(PAGE_URL);
  return window;
}
