import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtGame } from './e2e-build.ts';

export type Harm = 'throw' | 'crash' | 'hang';

const HARMS: Record<Harm, string> = {
  throw: 'throw new Error("A planted fault")',
  crash: 'process.exit(1)',
  hang: 'writeFileSync(trigger + ".hung", ""); for (;;);',
};

/**
 * Plants a fault in the built simulation from outside: any command that makes a piece of state for which `when` holds
 * does the harm, for as long as the trap is armed. Load `file` ahead of the worker.
 */
export function plantTrap(folder: string, harm: Harm, when: string) {
  const [file, trigger] = [join(folder, 'trap.mjs'), join(folder, 'armed')];
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    file,
    `import { existsSync, writeFileSync } from 'node:fs';
    const [freeze, trigger] = [Object.freeze, ${JSON.stringify(trigger)}];
    Object.freeze = (state) => {
      if (state && (${when}) && existsSync(trigger)) { ${HARMS[harm]} }
      return freeze(state);
    };`,
  );
  const url = pathToFileURL(file).href;
  const workerFile = join(folder, 'worker.mjs');
  const worker = pathToFileURL(join(builtGame(), 'main/worker.js')).href;
  writeFileSync(workerFile, `import ${JSON.stringify(url)}; import ${JSON.stringify(worker)};`);
  return { url, workerFile, hungFile: `${trigger}.hung`, arm: () => writeFileSync(trigger, '') };
}

/** For a trap that `holdSlot({ slot: TRAPPED_SLOT })` springs. */
export const TRAPPED_SLOT = 7;
export const HOLDING_IT = `state.held === ${TRAPPED_SLOT}`;

/** Copies what a killed program would leave, all but the lock, which the system would free. */
export function copyAsLeft(dataDir: string, to: string): string {
  cpSync(dataDir, to, { recursive: true, filter: (file) => !file.includes('saves.lock') });
  return to;
}
