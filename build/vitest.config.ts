import { join } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const root = join(import.meta.dirname, '..');

/** Only tests/shell runs the built game, so only a run that includes it pays for a build. */
function projects(name: string, files: string, exclude: string[], ms: number): TestProjectInlineConfiguration[] {
  const common = { root, testTimeout: ms, hookTimeout: ms };
  const globalSetup = 'tests/support/build-setup.ts';
  return [
    { test: { ...common, name, include: [`tests/**/${files}`], exclude: [...exclude, 'tests/shell/**'] } },
    { test: { ...common, name: `${name}-shell`, include: [`tests/shell/**/${files}`], exclude, globalSetup } },
  ];
}

export default defineConfig({
  root,
  test: {
    allowOnly: false,
    maxWorkers: '100%',
    projects: [
      ...projects('quick', '*.test.ts', ['**/*.slow.test.ts'], 60_000),
      ...projects('slow', '*.slow.test.ts', [], 900_000),
    ],
  },
});
