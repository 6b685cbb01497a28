import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadSaveFile } from '#electron/cli/save.ts';
import { slotFile } from '#electron/storage/data-folder.ts';
import { writeSettings } from '#electron/storage/settings-file.ts';
import { listSlots } from '#electron/storage/slots.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { writeSaveFile } from '../support/e2e-saves.ts';
import { Player } from '../support/player.ts';
import { servedGame } from '../support/socket-window.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { MAIN_SCREEN, SIDE_SCREEN } from './fake-electron/desk.ts';
import { attach, hasQuit, load, open } from './fake-electron/launch.ts';

type Opened = Awaited<ReturnType<typeof open>>;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const news = (page: Opened['page'], is: string): any[] =>
  page.heard.flatMap((one) => (one.kind === 'shell' && one.news.is === is ? [one.news] : []));

function saveHolding(slot: number, name = 'Bob’s yard.smokehoney'): string {
  const { game } = new Player();
  game.run(holdSlot({ slot }), 'player');
  return writeSaveFile(join(tempFolder(), name), game.snapshot());
}

const heldIn = (dataDir: string) =>
  listSlots(dataDir).map(({ id }) => (loadSaveFile(slotFile(dataDir, id)).game.view('inventory') as any).held);

async function playing(loaded?: Awaited<ReturnType<typeof load>>) {
  const game = await open(loaded);
  await game.page.get({ do: 'newGame' });
  await game.page.give(holdSlot({ slot: 2 }));
  return game;
}

/** Only while the window is made, since the worker and the disk must go on believing the truth. */
async function openOn(platform: string, options?: Parameters<typeof load>[0]) {
  const loaded = await load(options);
  const pretence = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform as NodeJS.Platform);
  loaded.state.becomeReady();
  await vi.waitUntil(() => loaded.state.windows[0], { interval: 1 });
  pretence.mockRestore();
  return open(loaded);
}

describe('a second launch', () => {
  test('hands over its save by a whole path, and quits without touching the saves', async () => {
    const file = saveHolding(5, 'año 1.SmokeHoney');
    for (const argument of [relative('.', file), `--save=${relative('.', file)}`, pathToFileURL(file).href]) {
      const { state, dialog, dataDir } = await load({ firstInstance: false, args: [argument] });
      expect(state).toMatchObject({ handedOver: { file }, hasQuit: true, windows: [] });
      expect(dialog.showErrorBox).not.toHaveBeenCalled();
      expect(existsSync(join(dataDir, 'saves.lock'))).toBe(false);
    }
  });

  test('brings the first forward, which asks before it leaves its game', async () => {
    const { app, window, page, dataDir } = await playing();
    window.minimize();
    app.fire('second-instance', {}, [], '/', { file: undefined });
    expect(window.minimized).toBe(false);
    expect(window.focus).toHaveBeenCalled();

    const file = saveHolding(5);
    const before = readFileSync(file);
    app.fire('second-instance', {}, [], '/', { file });
    const { name, offer } = await page.until(() => news(page, 'offer')[0]);
    expect(name).toBe('Bob’s yard.smokehoney');
    expect((await page.ask({ do: 'openOffered', offer: offer + 1 })).reason.key).toBe('saves.badRequest');
    expect(page.views.inventory.held).toBe(2);

    await page.get({ do: 'openOffered', offer });
    expect(page.views.inventory.held).toBe(5);
    expect(heldIn(dataDir).toSorted((a, b) => a - b)).toEqual([2, 5]);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('says in the system’s language that the browser shell has the folder', async () => {
    const dataDir = tempFolder();
    await servedGame(dataDir);
    const { state, dialog } = await load({ dataDir, locale: 'es-419', args: ['mía.smokehoney'] });
    state.becomeReady();
    await hasQuit(state);
    const [, text] = dialog.showErrorBox.mock.calls[0];
    expect(text).toContain(dataDir);
    expect(text).toContain('Para abrir mía.smokehoney, suéltalo');
    expect(state.windows).toEqual([]);
  });
});

test('where Chromium could not write its lock, it is given another folder', async () => {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'chromium'), 'a file where the folder should be');
  const { state, page } = await open(await load({ dataDir }));
  onTestFinished(() => rmSync(state.userData, { recursive: true }));
  expect(state.userData.startsWith(dataDir)).toBe(false);
  expect(page.session?.phase).toBe('title');
});

test('the Mac has a whole menu in the player’s language, and the Dock brings the window back', async () => {
  const { state, page, dialog, app, window } = await openOn('darwin');
  const choose = (title: string, item: string) => (state.menu![title][item].click as () => void)();
  expect(Object.keys(state.menu!)).toEqual(['Smoke & Honey', 'File', 'Edit', 'View', 'Window', 'Help']);
  const roles = Object.values(state.menu!).flatMap((items) => Object.values(items).map(({ role }) => role));
  expect(roles).toEqual(expect.arrayContaining(['about', 'quit', 'copy', 'paste', 'togglefullscreen', 'minimize']));
  expect(state.menu!.File.Save.enabled).toBe(false);

  dialog.showOpenDialog.mockResolvedValue({ filePaths: [saveHolding(5)] });
  choose('File', 'Open…');
  await page.until(() => page.views.inventory?.held === 5);
  expect(state.menu!.File.Save).toMatchObject({ enabled: true, accelerator: 'Command+S' });

  await page.get({ do: 'loadSettings', system: { language: 'es', reducedMotion: false } });
  expect(state.menu!['Smoke & Honey']['Salir de Smoke & Honey'].role).toBe('quit');
  choose('Smoke & Honey', 'Ajustes…');
  choose('Archivo', 'Guardar');
  choose('Ayuda', 'Informar de un problema…');
  await page.until(() => news(page, 'menu').length === 3);
  expect(news(page, 'menu').map(({ choice }) => choice)).toEqual(['settings', 'save', 'report']);

  window.minimize();
  app.fire('activate');
  expect(window.minimized).toBe(false);
});

describe('the window', () => {
  const screens = [MAIN_SCREEN, SIDE_SCREEN];
  const dragged = { x: -2000, y: -100, width: 1500, height: 1100 };

  async function session(options: Parameters<typeof load>[0], act: (game: Opened) => unknown = () => {}) {
    const game = await open(await load(options));
    const { bounds, maximized, visible } = game.window;
    await act(game);
    game.app.quit();
    await hasQuit(game.state);
    return { ...bounds, maximized, visible };
  }

  test('opens where it was left, or as near as the screens now allow', async () => {
    const dataDir = tempFolder();
    const first = await session({ dataDir, screens }, ({ window }) => window.setBounds(dragged));
    expect(first).toEqual({ x: 319, y: 144, width: 1282, height: 752, maximized: false, visible: true });
    expect(await session({ dataDir, screens }, ({ window }) => window.maximize())).toMatchObject(dragged);
    expect(await session({ dataDir })).toMatchObject({ x: 0, y: 0, width: 1500, height: 1040, maximized: true });
  });

  test('fills the screen that it was on, and finds its place again afterwards', async () => {
    const dataDir = tempFolder();
    writeSettings(dataDir, { fullScreen: true });
    const place = { bounds: dragged, maximised: false, windowSize: '1280x720' };
    writeFileSync(join(dataDir, 'window.json'), JSON.stringify(place));
    const { window, page, state, screen } = await open(await load({ dataDir, screens }));
    expect(window.options).toMatchObject({ fullscreen: true, x: -1920 });
    window.setFullScreen(false);
    await page.until(() => window.bounds.x === dragged.x);

    state.screens = [MAIN_SCREEN];
    screen.fire('display-removed');
    expect(window.bounds).toEqual({ x: 0, y: 0, width: 1500, height: 1040 });
  });

  test('is centred if its file is damaged', async () => {
    const dataDir = tempFolder();
    writeFileSync(join(dataDir, 'window.json'), '{"bounds":{"x":1e99,"y":0,"width":-4}}');
    expect(await session({ dataDir })).toMatchObject({ x: 319, y: 144, width: 1282 });
  });
});

test('the clock stops and the page is hushed until every reason to be away has ended', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { window, powerMonitor, page, state, dataDir } = await openOn('linux');
  expect(state.menu).toBeNull();
  await page.get({ do: 'newGame' });
  const told = async () => {
    await page.get({ do: 'listSaves' });
    return news(page, 'presence').at(-1)?.away;
  };
  const idle = (idleState: string) => Object.assign(state, { idleState }) && vi.advanceTimersByTime(2000);
  const absences = [
    [() => window.hide(), () => window.show()],
    [() => window.minimize(), () => window.restore()],
    [() => window.minimize(), () => window.maximize()],
    [() => powerMonitor.fire('lock-screen'), () => powerMonitor.fire('unlock-screen')],
    [() => powerMonitor.fire('user-did-resign-active'), () => powerMonitor.fire('user-did-become-active')],
    [() => idle('locked'), () => idle('active')],
    [() => powerMonitor.fire('suspend'), () => window.webContents.fire('input-event', {}, { type: 'mouseDown' })],
  ];
  for (const [go, come] of absences) {
    go();
    expect(await told()).toBe(true);
    come();
    expect(await told()).toBe(false);
  }

  await page.give(holdSlot({ slot: 3 }));
  powerMonitor.fire('suspend');
  await told();
  expect(heldIn(dataDir)).toEqual([3]);
  powerMonitor.fire('lock-screen');
  powerMonitor.fire('resume');
  expect(await told()).toBe(true);

  // The page believes that it is seen. A second game, which is, measures how long this one stands still.
  const other = await playing();
  for (const each of [page, other.page]) {
    each.keep({ clockSpeed: 2 });
    each.show({ held: false });
  }
  const [stopped, began] = [page, other.page].map(({ views }) => views.status.minute);
  await page.until(() => other.page.views.status.minute > began + 1);
  await told();
  expect(page.views.status.minute).toBe(stopped);
  powerMonitor.fire('unlock-screen');
  await page.until(() => page.views.status.minute > stopped);
});

test.each([
  ['Windows', ({ window }: Opened) => window.fire('query-session-end')],
  ['macOS and Linux', ({ powerMonitor }: Opened) => powerMonitor.fire('shutdown')],
])('shutting down on %s waits for the save, and the game then quits', async (_, shutDown) => {
  const game = await playing();
  expect(shutDown(game)).toBe(true);
  await hasQuit(game.state);
  expect(heldIn(game.dataDir)).toEqual([2]);
});

test('Windows is not held up at the title, and a forced shutdown still saves', async () => {
  const { window, page, dataDir } = await open();
  expect(window.fire('query-session-end')).toBe(false);
  await page.get({ do: 'newGame' });
  window.fire('session-end');
  await page.until(() => listSlots(dataDir).length);
  expect(heldIn(dataDir)).toEqual([0]);
});

test('a frozen page is replaced, and one that keeps crashing ends in a save and a quit', async () => {
  const { window, page, dialog, state, dataDir } = await playing();
  const replaced = async (lose: () => unknown) => {
    const lost = window.page;
    lose();
    await page.until(() => window.page !== lost);
  };
  const crash = () => window.webContents.fire('render-process-gone', {}, { reason: 'crashed' });
  await replaced(() => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    window.fire('unresponsive');
    vi.advanceTimersByTime(20_000);
    vi.useRealTimers();
  });
  expect((await attach(window)).views.inventory.held).toBe(2);
  await replaced(crash);
  await replaced(crash);

  dialog.showMessageBox.mockResolvedValue({ response: 0 });
  crash();
  await hasQuit(state);
  expect(dialog.showMessageBox.mock.calls[0][1].message).toContain('keeps closing');
  expect(heldIn(dataDir)).toEqual([2]);
});
