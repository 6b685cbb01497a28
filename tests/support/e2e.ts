import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeSettings } from '#electron/storage/settings-file.ts';
import type { Settings } from '#shared/domain/settings.ts';
import type { SaveData } from '#shared/protocol/saves.ts';
import { tapSpeakers } from './e2e-ear.ts';
import { writeSaveFile } from './e2e-saves.ts';
import { startShell, type Shell } from './e2e-shells.ts';

export interface GameOptions {
  /** A save file or a snapshot, to start in. Without one the game starts at its title. */
  save?: string | SaveData;
  /** An earlier game's folder, to come back to. */
  dataDir?: string;
  seed?: number;
  /** In force from the first paint. */
  settings?: Partial<Settings>;
  width?: number;
  height?: number;
  /** Draws every frame, as for a player. With no GPU that makes each click take a second or more. */
  drawAlways?: boolean;
  /** Starts the mixer, as for a player. Without it nothing is decoded or played. */
  sound?: boolean;
  /** Runs before the game's page is loaded. */
  prepare?: (page: Shell['page']) => Promise<unknown>;
}

export interface OpenGame extends Pick<Shell, 'page' | 'catchExport' | 'exited'> {
  dataDir: string;
  /** As if on the settings screen, without opening it. Settles when the window has been laid out again. */
  changeSettings: (change: Partial<Settings>) => Promise<void>;
  /** Draws a frame and writes the window to a PNG. */
  shot: (file: string) => Promise<void>;
  /** Uncaught errors, console errors and policy violations in the window, and faults in the worker. */
  errors: () => string[];
  /** Kills the game without saving, and removes the folder if it was not given one. */
  close: () => Promise<void>;
}

/** A browser's tab outlives a game that has quit, and whatever it was still fetching then fails. */
const CUT_OFF = /net::ERR_|Failed to fetch/;

/** Runs in the page. */
export function pauseAnimations(selector: string) {
  const sheet = new CSSStyleSheet();
  sheet.insertRule(`${selector} { animation-play-state: paused !important }`);
  document.adoptedStyleSheets.push(sheet);
}

/** Starts a build of the working tree, on a folder of its own. */
export async function openGame(options: GameOptions = {}): Promise<OpenGame> {
  const { save, seed = 1, width = 1280, height = 720, drawAlways = false } = options;
  const scratch = mkdtempSync(join(tmpdir(), 'smoke-and-honey-'));
  const dataDir = options.dataDir ?? join(scratch, 'data');
  if (options.settings) writeSettings(dataDir, options.settings);
  const file = typeof save === 'object' ? writeSaveFile(join(scratch, 'start.smokehoney'), save) : save;
  const { page, load, catchExport, exited, stderr, kill } = await startShell({ dataDir, file, seed });

  const errors: string[] = [];
  let hasQuit = false;
  void exited.then(() => (hasQuit = true));
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(`${line.text()} ${line.location().url}`));
  await page.setViewportSize({ width, height });
  await page.addInitScript((drawOnDemand) => {
    Object.assign(window, { drawOnDemand });
    // A violation that is caught, as libraries catch their tries at `eval`, is logged nowhere else.
    addEventListener('securitypolicyviolation', (event) => console.error(`${event.violatedDirective} was violated`));
  }, !drawAlways);
  // The loading screen comes and goes as usual, but is held before its fade, which costs much with no GPU.
  if (!drawAlways) await page.addInitScript(pauseAnimations, '.app-loading, .app-loading *');
  await page.addInitScript(options.sound ? tapSpeakers : () => void Object.assign(window, { unheard: true }));
  await options.prepare?.(page);
  await load();

  async function changeSettings(change: Partial<Settings>) {
    await page.waitForFunction(() => document.querySelector('main'));
    await page.evaluate(async (values) => {
      (window as { changeSettings?: (change: unknown) => void }).changeSettings?.(values);
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, change);
  }

  return {
    page,
    dataDir,
    catchExport,
    exited,
    changeSettings,
    errors: () => [
      ...errors.filter((error) => !(hasQuit && CUT_OFF.test(error))),
      ...(stderr().match(/^\w*Error.*(\n\s+at .*)*/gm) ?? []),
    ],
    async shot(path) {
      await page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        (window as { drawNow?: () => void }).drawNow?.();
      });
      await page.screenshot({ path, timeout: 120_000 });
    },
    async close() {
      await kill();
      // On Windows, Chromium's helpers keep their files for a moment after the game has gone.
      rmSync(scratch, { recursive: true, force: true, maxRetries: 10, retryDelay: 200 });
    },
  };
}

/** For scripts: opens the game, prints whatever errors it met, and always closes it. */
export async function withGame<Value>(options: GameOptions, play: (game: OpenGame) => Promise<Value>): Promise<Value> {
  const game = await openGame(options);
  try {
    return await play(game);
  } finally {
    for (const error of game.errors()) console.error(error);
    await game.close();
  }
}
