import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { servePages } from '../browser/pages.ts';
import { runBrowserShell } from '../browser/shell.ts';
import { launchArguments, type Launch } from '../host/launch.ts';
import { BUILT, DATA_DIR } from '../host/places.ts';
import { wholeNumber } from './arguments.ts';
import { ELECTRON_FLAGS, findElectron } from '../host/find-electron.ts';
import { loadSaveFile } from './save.ts';

/** Electron that fails sooner than this lacks a library or its sandbox, and never showed the game. */
const STARTING_MS = 10_000;

interface PlayOptions {
  browser?: boolean;
  open: boolean;
  port: number;
  dataDir: string;
  seed?: number;
}

/** Settles when the player has quit, or with the reason why Electron cannot be used. */
async function playInElectron(launch: Launch): Promise<string | null> {
  const found = findElectron();
  if ('missing' in found) return found.missing;
  const began = Date.now();
  const child = spawn(found.binary, [BUILT.packageRoot, ...ELECTRON_FLAGS, ...launchArguments(launch)], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const code = await new Promise((settle) => child.on('exit', settle).on('error', settle));
  if (code !== 0 && Date.now() - began < STARTING_MS) return 'Electron could not start';
  if (code !== 0) throw new Error('Electron stopped unexpectedly.');
  return null;
}

async function play(save: string | undefined, options: PlayOptions): Promise<void> {
  if (save !== undefined) loadSaveFile(save);
  const launch = { dataDir: resolve(options.dataDir), file: save && resolve(save), seed: options.seed };
  if (!options.browser) {
    const obstacle = await playInElectron(launch);
    if (!obstacle) return;
    console.error(`${obstacle}, so the game will run in your browser.`);
  }
  await runBrowserShell(createServer(servePages(BUILT.rendererDir)), {
    ...launch,
    workerFile: BUILT.workerFile,
    developer: false,
    port: options.port,
    open: options.open,
  });
}

export function addPlayCommand(program: Command): void {
  program
    .command('play', { isDefault: true })
    .description('start the game')
    .argument('[save]', 'a save file, which is copied to a new slot')
    .option('--browser', 'run in a browser even if Electron is there')
    .option('--no-open', 'print the address without opening a browser')
    .option('--port <n>', 'the port for the browser; 0 takes any free one', wholeNumber(0, 65_535), 0)
    .option('--data-dir <dir>', 'where saves are kept', DATA_DIR)
    .option('--seed <n>', 'the seed of each new game', wholeNumber(0, 2 ** 31 - 1))
    .action(play);
}
