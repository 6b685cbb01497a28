import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/**
 * The folder of a build of the working tree. It is made once, for this process and its children alone, so that test
 * runs cannot disturb one another or out/. It lies inside the project so that it can find node_modules.
 */
export function builtGame(): string {
  if (process.env.SMOKE_AND_HONEY_BUILD) return process.env.SMOKE_AND_HONEY_BUILD;
  mkdirSync(join(ROOT, 'out'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'out/test-build-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const electronVite = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js');
  const options = ['--config', 'build/electron.vite.config.ts', '--outDir', folder, '--logLevel', 'error'];
  execFileSync(process.execPath, [electronVite, 'build', ...options], { cwd: ROOT, stdio: ['ignore', 2, 2] });
  process.env.SMOKE_AND_HONEY_BUILD = folder;
  process.env.NODE_COMPILE_CACHE ??= join(folder, 'compiled');
  return folder;
}

export const builtBin = (): string => join(builtGame(), 'main/bin.js');
