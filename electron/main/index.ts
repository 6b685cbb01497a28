import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { EDITION } from '../host/edition.ts';
import { startHost, type Host } from '../host/host.ts';
import { parseLaunch } from '../host/launch.ts';
import { BUILT } from '../host/places.ts';
import { explainNoStart } from './dialogs.ts';
import { bringForward } from './presence.ts';
import { profileFolder } from './profile.ts';
import { startSteam } from '../steam/index.ts';
import { registerScheme, servePages } from './protocol.ts';
import { saveBeforeQuitting } from './quitting.ts';
import { openWindow } from './window.ts';

const secondLaunch = z.object({ file: z.string() });

const launch = parseLaunch(process.argv.slice(1));
const { dataDir, file, seed } = launch;

function play(host: Host): void {
  let window: BrowserWindow | undefined;
  function arrive(save?: string): void {
    if (save) host.offerFile(save);
    if (window) bringForward(window);
  }

  // macOS names the file that was double-clicked before the app is ready.
  app.on('open-file', (event, opened) => {
    event.preventDefault();
    arrive(opened);
  });
  // The second launch resolves its own path and sends it as data, since Chromium reorders arguments.
  app.on('second-instance', (_event, _argv, _folder, data) => arrive(secondLaunch.safeParse(data).data?.file));
  arrive(file);
  registerScheme();
  startSteam(EDITION, { dataDir, unlocks: host.unlocks, log: host.log }, process.argv);

  // Awaiting this at the top level would hang: `ready` waits for the entry module to finish.
  void app.whenReady().then(() => {
    servePages();
    window = openWindow(host, dataDir);
    saveBeforeQuitting(window, host);
  });
}

function start(): void {
  app.setPath('userData', profileFolder(dataDir));
  if (!app.requestSingleInstanceLock({ file })) return app.quit();
  play(startHost({ dataDir, seed, developer: false, workerFile: BUILT.workerFile, log: console.error }));
}

try {
  start();
} catch (error) {
  void app.whenReady().then(() => {
    explainNoStart(launch, error);
    app.quit();
  });
}
