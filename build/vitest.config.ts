import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const root = join(import.meta.dirname, '..');

/** These import nothing that needs Vite. */
const SIMULATION = [
  '{biology,scenarios,balance}/**/*',
  'content/{crops,quests,schedules,visitors,voices}',
  'saves/{altered,clock,full-yard,keeper,kills,released,save-file,session,slot-safety,time-away}',
];
const SHELL = ['shell/**/*'];

/** A module's mock misses what a process has already imported, and outlives its file, so these cannot share one. */
const MOCKING = globSync('**/*.test.ts', { cwd: join(root, 'tests') })
  .filter((file) => /\bvi\.(mock|doMock)\(/.test(readFileSync(join(root, 'tests', file), 'utf8')))
  .map((file) => file.replaceAll(sep, '/').replace(/(\.slow)?\.test\.ts$/, ''));

function projects(speed: string, ending: string, exclude: string[], ms: number): TestProjectInlineConfiguration[] {
  const files = (stems: string[]) => stems.map((stem) => `tests/${stem}${ending}`);
  const project = (name: string, stems: string[], options: TestProjectInlineConfiguration['test']) => ({
    test: {
      name: `${speed}-${name}`,
      root,
      include: files(stems),
      exclude,
      testTimeout: ms,
      hookTimeout: ms,
      ...options,
    },
  });
  return [
    // Vite's runner turns each use of an import into a getter, which slows the colony's loops several times over.
    project('simulation', SIMULATION, { isolate: false, experimental: { viteModuleRunner: false, nodeLoader: false } }),
    project('shell', [...SHELL, ...MOCKING], { globalSetup: 'tests/support/build-setup.ts' }),
    project('other', ['**/*'], {
      isolate: false,
      restoreMocks: true,
      unstubGlobals: true,
      exclude: [...exclude, ...files([...SIMULATION, ...SHELL, ...MOCKING])],
    }),
  ];
}

/** These take minutes each. Begun last, one of them would leave the other cores idle at the end. */
const LONGEST = /\/(bots|bands|every-recipe|orders-solved)\.slow\.|\/properties\.test\./;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  root,
  test: {
    allowOnly: false,
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    projects: [
      ...projects('quick', '.test.ts', ['**/*.slow.test.ts'], 60_000),
      ...projects('slow', '.slow.test.ts', [], 900_000),
    ],
  },
});
