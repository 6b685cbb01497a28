import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import log from 'electron-log/node.js';
import { z } from 'zod';
import { startHost, type Host } from '../host/host.ts';
import { parseLaunch } from '../host/launch.ts';
import { BUILT } from '../host/places.ts';
import { registerScheme, servePages } from './protocol.ts';
import { saveBeforeQuitting } from './quitting.ts';
import { openWindow } from './window.ts';

const secondLaunch = z.object({ file: z.string() });

const { dataDir, file, seed } = parseLaunch(process.argv.slice(1));

function play(host: Host): void {
  // macOS names the file that was double-clicked before the app is ready.
  app.on('open-file', (event, opened) => {
    event.preventDefault();
    void host.openFile(opened);
  });
  if (file) void host.openFile(file);
  registerScheme();

  // Awaiting this at the top level would hang: `ready` waits for the entry module to finish.
  void app.whenReady().then(() => {
    servePages();
    const window = openWindow(host);
    saveBeforeQuitting(window, host);
    app.on('second-instance', (_event, _argv, _folder, data) => {
      const opened = secondLaunch.safeParse(data).data?.file;
      if (opened) void host.openFile(opened);
      if (window.isMinimized()) window.restore();
      window.focus();
    });
  });
}

function start(): void {
  mkdirSync(dataDir, { recursive: true });
  app.setPath('userData', dataDir);
  if (!app.requestSingleInstanceLock({ file })) return app.quit();
  log.transports.file.resolvePathFn = () => join(dataDir, 'faults.log');
  play(startHost({ dataDir, seed, developer: false, workerFile: BUILT.workerFile, log: (text) => log.error(text) }));
}

try {
  start();
} catch (error) {
  dialog.showErrorBox(app.getName(), (error as Error).message);
  app.quit();
}
