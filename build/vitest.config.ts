import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const root = join(import.meta.dirname, '..');
const SLOW = 'tests/**/*.slow.test.ts';

export default defineConfig({
  root,
  test: {
    allowOnly: false,
    maxWorkers: '100%',
    projects: [
      {
        test: {
          root,
          name: 'quick',
          include: ['tests/**/*.test.ts'],
          exclude: [SLOW],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      { test: { root, name: 'slow', include: [SLOW], testTimeout: 900_000, hookTimeout: 900_000 } },
    ],
  },
});
