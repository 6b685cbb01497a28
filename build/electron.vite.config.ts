import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { editionOf } from './edition.ts';
import { licences } from './licences.ts';

const source = (path: string): string => join(import.meta.dirname, '..', path);

export default defineConfig(({ mode }) => ({
  main: {
    define: { BUILT_EDITION: JSON.stringify(editionOf(mode, process.env)) },
    build: {
      rolldownOptions: {
        input: {
          index: source('electron/main/index.ts'),
          worker: source('electron/worker/index.ts'),
          replayer: source('electron/worker/replayer.ts'),
          bin: source('electron/cli/bin.ts'),
        },
        // Shared code stays beside the entries, where it looks for the worker.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload must be one CommonJS file that requires nothing but Electron.
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: source('electron/preload/index.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: source('renderer'),
    // The icons keep their names, because the Linux window looks for one.
    publicDir: source('assets/sprites/launcher'),
    plugins: [licences(), react()],
    build: {
      // The content security policy allows no inlined fonts.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 8000,
      rolldownOptions: { input: source('renderer/index.html') },
    },
  },
}));
