import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Importing `electron` would start its download and print stack traces, so its installer is run by hand. */
export function findElectron(): { binary: string } | { missing: string } {
  if (!hasDisplay()) return { missing: 'There is no display' };
  const folder = (createRequire(import.meta.url).resolve.paths('electron') ?? [])
    .map((modules) => join(modules, 'electron'))
    .find((each) => existsSync(join(each, 'install.js')));
  if (!folder) return { missing: 'Electron is not installed' };
  const pathFile = join(folder, 'path.txt');
  if (!existsSync(pathFile)) console.error('Fetching Electron, this once. With --browser the game plays without it.');
  if (spawnSync(process.execPath, [join(folder, 'install.js')]).status !== 0) {
    return { missing: 'Electron could not be downloaded' };
  }
  return { binary: join(folder, 'dist', readFileSync(pathFile, 'utf8')) };
}

/** Chromium will not start as root with its sandbox on. */
export const ELECTRON_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
