import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { PAGE_HEADERS } from '#electron/host/page-headers.ts';
import { readSettings, writeSettings } from '#electron/storage/settings-file.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { createGame } from '#simulation/index.ts';
import { writeSaveFile } from '../support/e2e-saves.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { attach, hasQuit, load, open } from './fake-electron/launch.ts';

test.runIf(process.platform === 'linux')('the window has the game’s icon on Linux', async () => {
  const { window } = await open();
  expect(PNG.sync.read(readFileSync(window.options.icon)).width).toBe(128);
});

test('the window is sandboxed, and can go nowhere and ask for nothing', async () => {
  const { window, state } = await open();
  const { webContents } = window;
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(Object.entries(window.page.world).map(([name, api]) => [name, ...Object.keys(api)])).toEqual([
    ['hostBridge', 'send', 'listen'],
  ]);
  expect(state.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
  expect(webContents.fire('will-navigate', { url: 'file:///dropped.html' })).toBe(true);
  expect(webContents.fire('will-attach-webview')).toBe(true);
  expect(webContents.setWindowOpenHandler.mock.calls[0][0]({})).toEqual({ action: 'deny' });
  expect(webContents.session.setPermissionCheckHandler.mock.calls[0][0](null, 'media')).toBe(false);
  const answer = vi.fn();
  webContents.session.setPermissionRequestHandler.mock.calls[0][0](null, 'geolocation', answer);
  expect(answer).toHaveBeenCalledWith(false);
});

test("app:// serves the window's own files under the policy, and no others", async () => {
  const { window, state } = await open();
  const get = (url: string) => state.handlers.get('app')!(new Request(url));
  const page = await get(window.url);
  expect(page.headers.get('Content-Security-Policy')).toBe(PAGE_HEADERS['Content-Security-Policy']);
  expect(page.headers.get('Content-Type')).toBe('text/from-the-file');
  const script = (await page.text()).match(/src="(.*?\.js)"/)![1];
  expect((await get(new URL(script, window.url).href)).status).toBe(200);
  const others = [
    'game/..%2Fmain%2Fworker.js',
    'game/../main/worker.js',
    'other/index.html',
    'game/%zz',
    'game/none.png',
  ];
  expect(await Promise.all(others.map(async (path) => (await get(`app://${path}`)).status))).toEqual([
    403, 404, 403, 404, 404,
  ]);
});

test('closing the window saves the game, and the next launch continues it', async () => {
  const first = await open();
  await first.page.get({ do: 'newGame' });
  await first.page.give(holdSlot({ slot: 4 }));
  expect(first.window.fire('close')).toBe(true);
  await hasQuit(first.state);

  const { page, state } = await open(await load({ dataDir: first.dataDir }));
  const [{ id }] = await page.get({ do: 'listSaves' });
  await page.get({ do: 'continueSlot', slot: id });
  expect(page.views.inventory.held).toBe(4);
  await page.get({ do: 'quit', discard: false });
  await hasQuit(state);
});

test('a quit whose save fails asks first, and loses the game only if told to', async () => {
  const { app, dialog, page, state, dataDir } = await open();
  await page.get({ do: 'newGame' });
  writeFileSync(join(dataDir, 'saves'), 'a file where the folder should be');

  dialog.showMessageBox.mockResolvedValue({ response: 0 });
  app.quit();
  await page.until(() => dialog.showMessageBox.mock.calls.length);
  expect(dialog.showMessageBox.mock.calls[0][1].detail).toContain('The game could not be saved');
  await page.give(holdSlot({ slot: 1 }));
  expect(state.hasQuit).toBe(false);

  dialog.showMessageBox.mockResolvedValue({ response: 1 });
  app.quit();
  await hasQuit(state);
});

test('the window opens as it was left, follows the settings, and is never larger than the screen', async () => {
  const dataDir = tempFolder();
  writeSettings(dataDir, { fullScreen: true, windowSize: '2560x1440' });
  const { window, page, app, state } = await open(await load({ dataDir }));
  expect(window.options).toMatchObject({ fullscreen: true, width: 1920, height: 1040 });

  // By the system's own button, of which the page must be told.
  window.setFullScreen(false);
  await page.until(() => page.heard.some((one) => one.kind === 'settings' && one.change.fullScreen === false));
  expect(window.bounds).toEqual({ x: 0, y: 0, width: 1920, height: 1040 });

  window.maximized = true;
  page.keep({ windowSize: '1600x900' });
  await page.until(() => !window.maximized);
  expect(window.bounds).toEqual({ x: 159, y: 54, width: 1602, height: 932 });

  page.keep({ windowSize: '1600x900', fullScreen: true });
  await page.until(() => window.fullScreen);
  page.keep({ windowSize: '1280x800', fullScreen: true });
  page.keep({ windowSize: '1280x800', music: 5 });
  await page.until(() => window.getContentBounds().width === 1280 && !window.fullScreen);

  app.quit();
  await hasQuit(state);
  expect(readSettings(dataDir).values).toMatchObject({ fullScreen: false, windowSize: '1280x800', music: 5 });
});

test('a crashed page is loaded again, and finds its game', async () => {
  const { window, page } = await open();
  await page.get({ do: 'newGame' });
  await page.give(holdSlot({ slot: 2 }));
  const lost = window.page;
  window.webContents.fire('render-process-gone', {}, { reason: 'crashed' });
  await page.until(() => window.page !== lost);
  expect((await attach(window)).views.inventory.held).toBe(2);
});

test('a double-clicked save is opened, however the system passes it before the app is ready', async () => {
  const file = writeSaveFile(join(tempFolder(), 'Bob’s yard.smokehoney'), createGame(1).snapshot());
  const loaded = await load({ args: [file] });
  expect(loaded.app.fire('open-file', {}, file)).toBe(true);
  loaded.app.fire('second-instance', {}, [], '/', { file });
  const { page } = await open(loaded);
  // Any that came after the first had opened is asked about.
  for (const one of page.heard)
    if (one.kind === 'shell' && one.news.is === 'offer') await page.get({ do: 'openOffered', offer: one.news.offer });
  expect(await page.get({ do: 'listSaves' })).toHaveLength(3);
  expect(page.session?.phase).toBe('playing');
});

test('a double-clicked file that is no save is explained at the title', async () => {
  const file = join(tempFolder(), 'shopping.smokehoney');
  writeFileSync(file, 'sugar, jars');
  const { page } = await open(await load({ args: [file] }));
  expect(page.session).toMatchObject({ phase: 'title', problem: { key: 'saves.notASave' } });
});

test('an export that cannot be written says so', async () => {
  const { window, dialog } = await open();
  const item = { getFilename: () => 'a.smokehoney', setSaveDialogOptions: vi.fn(), once: vi.fn() };
  window.webContents.session.fire('will-download', {}, item);
  item.once.mock.calls[0][1]({}, 'interrupted');
  expect(dialog.showMessageBox.mock.calls[0][1].message).toContain('could not be written there');
});
