// A developer's game in the browser: the window reloads as its source changes, and the worker runs from source.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createServer as createVite } from 'vite';
import { runBrowserShell } from '#electron/browser/shell.ts';
import { parseLaunch } from '#electron/host/launch.ts';
import config from './electron.vite.config.ts';

const ROOT = join(import.meta.dirname, '..');

const vite = await createVite({
  ...config({ command: 'serve', mode: 'development' }).renderer,
  configFile: false,
  // Hot reloading has a port of its own, so that the game's port answers to nothing but the game.
  server: { middlewareMode: true, hmr: { host: '127.0.0.1' } },
});

try {
  await runBrowserShell(createServer(vite.middlewares), {
    ...parseLaunch([`--data-dir=${join(ROOT, 'out/dev-data')}`, ...process.argv.slice(2)]),
    workerFile: join(ROOT, 'electron/worker/index.ts'),
    developer: true,
    port: 0,
    open: true,
  });
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exit(1);
}
await vite.close();
