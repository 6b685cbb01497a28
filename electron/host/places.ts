import { join } from 'node:path';
import envPaths from 'env-paths';

/** Both shells keep their saves here. */
export const DATA_DIR = envPaths('smoke-and-honey', { suffix: '' }).data;

/** Where things are in a build, which puts this module in out/main. */
export const BUILT = {
  packageRoot: join(import.meta.dirname, '../..'),
  /** A packed app runs its worker, and the native module that it loads, from outside the archive. */
  workerFile: join(import.meta.dirname, 'worker.js').replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked'),
  replayerFile: join(import.meta.dirname, 'replayer.js'),
  preloadFile: join(import.meta.dirname, '../preload/index.cjs'),
  iconFile: join(import.meta.dirname, '../renderer/icon-128.png'),
  rendererDir: join(import.meta.dirname, '../renderer'),
};
