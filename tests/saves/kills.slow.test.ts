import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { clearUnfinished } from '#electron/storage/data-folder.ts';
import { listSlots, readSlot, writeSlot } from '#electron/storage/slots.ts';
import { beginGame, gameBytes, loadGame } from '#electron/worker/played-game.ts';
import { stream } from '#simulation/kernel/random.ts';
import { tempFolder } from '../support/temp-folder.ts';

const KILLS = 200;
/** How many must fall while the slot's own file is being written. A busy machine may need more kills for that. */
const MID_WRITE = 40;
const GAMES = 5;
const MOST_MS = 20;

/** One small file starts in a third of the time that its modules do. Writing a save's bytes never opens SQLite. */
async function bundleSaver(outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'saver.ts'),
      outDir,
      rolldownOptions: {
        treeshake: { moduleSideEffects: false },
        output: { format: 'cjs', entryFileNames: 'saver.cjs' },
      },
    },
  });
  return join(outDir, 'saver.cjs');
}

/** Kills it `ms` after it begins to save, and returns the last save that it said was done. */
async function killed(args: string[], cache: string, ms: number): Promise<number> {
  const env = { ...process.env, NODE_COMPILE_CACHE: cache };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  let said = '';
  child.stdout.on('data', (text) => (said += text));
  child.stdout.once('data', () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    child.kill('SIGKILL');
  });
  const [, signal] = await once(child, 'close');
  expect(signal).toBe('SIGKILL');
  return Number(said.trim().split('\n').at(-1));
}

test('killed at 200 random moments while it saves, the game leaves the last save or the next one whole', async () => {
  const [dataDir, sources] = [tempFolder(), tempFolder()];
  const saver = await bundleSaver(tempFolder());
  const games = Array.from({ length: GAMES }, (_, seed) => beginGame(seed));
  const saves = games.map((game) => Buffer.from(gameBytes(game)));
  for (const [i, bytes] of saves.entries()) writeFileSync(join(sources, `${i}`), bytes);
  const which = (bytes: Uint8Array): number => saves.findIndex((save) => save.equals(bytes));
  const inFolder = (pattern: string): string[] => globSync(pattern, { cwd: dataDir });
  const random = stream(1, 'kills');

  writeSlot(dataDir, 'a', saves[0]);
  let [held, kills, midSlot, midBackup] = [0, 0, 0, 0];
  for (; kills < KILLS || (midSlot < MID_WRITE && kills < 3 * KILLS); kills++) {
    const args = [saver, dataDir, sources, `${GAMES}`, `${held + 1}`];
    const done = await killed(args, join(sources, 'cache'), random.next() * MOST_MS);
    held = which(readSlot(dataDir, 'a'));
    expect([done % GAMES, (done + 1) % GAMES]).toContain(held);
    for (const backup of inFolder('backups/a/*.smokehoney')) {
      expect(backup).toContain(`day-${which(readFileSync(join(dataDir, backup)))}.`);
    }
    // Each start clears what the kill before it left, so what is here is this kill's.
    const unfinished = inFolder('**/*.part');
    expect(unfinished.length).toBeLessThanOrEqual(1);
    if (unfinished[0]?.startsWith('saves')) midSlot++;
    else if (unfinished[0]) midBackup++;
  }
  console.info(
    `Of ${kills} kills, ${midSlot} fell while the slot was being written and ${midBackup} while its backup was.`,
  );
  expect(midSlot).toBeGreaterThanOrEqual(MID_WRITE);

  expect(listSlots(dataDir)).toMatchObject([{ id: 'a', problem: null }]);
  expect(loadGame(readSlot(dataDir, 'a')).game.stateHash()).toBe(games[held].game.stateHash());
  clearUnfinished(dataDir);
  expect(inFolder('**/*.part')).toEqual([]);
});
