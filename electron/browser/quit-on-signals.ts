import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../host/host.ts';
import { writeSaveBytes } from '../storage/disk.ts';
import { inEnglish, orNull } from '../storage/failure.ts';

/** Writes the game to the system's temporary folder, and returns the file if that worked. */
async function rescue(host: Host): Promise<string | null> {
  const exported = await host.exportSave();
  if (!exported.ok) return null;
  const file = join(tmpdir(), `${Date.now()}-${exported.value.name}`);
  return orNull(() => writeSaveBytes(file, exported.value.bytes)) === null ? null : file;
}

async function quit(host: Host): Promise<void> {
  const result = await host.quit();
  if (result.ok) return;
  const file = await rescue(host);
  if (!file) return console.error(`${inEnglish(result.reason)} It is still running: export it from its window.`);
  console.error(`${inEnglish(result.reason)} This game is in ${file}`);
  process.exitCode = 1;
  await host.abandon();
}

/** Ctrl+C saves before it quits, and never throws away a game that could not be saved. */
export function quitOnSignals(host: Host): void {
  let quitting: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void (quitting ??= quit(host).finally(() => (quitting = undefined))));
  }
}
