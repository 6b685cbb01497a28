import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/e2e-build.ts';
import { tempFolder } from '../support/temp-folder.ts';

const IMPORTS = 'no-restricted-imports';
const importing = (folder: string, what: string, rule: string | null) => ({
  folder,
  code: `export * from '${what}';`,
  rule,
});
const using = (expression: string, rule: string | null) => ({
  folder: 'simulation/biology',
  code: `export const value = (x: number) => ${expression};`,
  rule,
});

const FORBIDDEN = {
  shared: ['simulation', 'electron', 'renderer', 'assets', 'tests'],
  simulation: ['electron', 'renderer', 'assets', 'tests'],
  renderer: ['simulation', 'electron', 'tests'],
  electron: ['renderer', 'tests'],
  'assets/art': ['simulation', 'electron', 'renderer'],
};

const CASES = [
  ...Object.entries(FORBIDDEN).flatMap(([folder, others]) =>
    others.flatMap((other) => [
      importing(folder, `#${other}/index.ts`, IMPORTS),
      importing(folder, `${'../'.repeat(folder.split('/').length)}${other}/index.ts`, IMPORTS),
    ]),
  ),
  ...['simulation', 'simulation/features/a', 'simulation/bots', 'renderer', 'electron', 'assets/art'].map((folder) =>
    importing(folder, '#shared/domain/comb.ts', null),
  ),
  importing('electron/worker', '#simulation/index.ts', null),
  importing('electron/worker', '../../simulation/index.ts', null),
  importing('electron/worker', '#simulation/game.ts', IMPORTS),
  importing('electron/worker', '../../simulation/biology/index.ts', IMPORTS),
  importing('electron/main', '#simulation/game.ts', IMPORTS),
  importing('electron/main', 'electron', null),
  importing('electron/host', 'electron', IMPORTS),
  importing('renderer/world', '#assets/art/land/trees.ts', IMPORTS),
  importing('renderer/world', '../../assets/art/land/trees.ts', IMPORTS),
  importing('renderer/comb', '#assets/art/paint/noise.ts', null),
  importing('simulation', 'better-sqlite3', IMPORTS),
  importing('simulation', 'node:fs', 'no-nodejs-modules'),
  importing('simulation/kernel', '../biology/index.ts', IMPORTS),
  importing('simulation/biology', '../features/a/index.ts', IMPORTS),
  importing('simulation/biology', '#simulation/features/a/index.ts', IMPORTS),
  importing('simulation/features/a', '../b/index.ts', null),
  importing('simulation/features/a', '../../kernel/slice.ts', null),
  importing('simulation/features/a', '../b/state.ts', IMPORTS),
  importing('simulation/features/a', '#simulation/features/b/state.ts', IMPORTS),
  importing('simulation/bots', '../game.ts', IMPORTS),
  importing('simulation/saves/migrations', '../../game.ts', IMPORTS),
  importing('simulation/saves/migrations', '#shared/domain/comb.ts', IMPORTS),
  using('Math.sqrt(x) * Math.floor(x)', null),
  using('Date.now() + x', 'no-restricted-globals'),
  using('setTimeout(() => x)', 'no-restricted-globals'),
  using('x ** 2', 'no-exponent'),
  using('(x **= 2)', 'no-exponent'),
  ...['random', 'exp', 'log', 'pow', 'sin', 'atan2'].map((name) =>
    using(`Math.${name}(x)`, 'no-restricted-properties'),
  ),
  { folder: 'shared', file: 'egg.ts', code: "export * from './hen.ts';", rule: 'no-cycle' },
  { folder: 'shared', file: 'hen.ts', code: "export * from './egg.ts';", rule: 'no-cycle' },
];

test('the linter holds the layers and keeps the simulation deterministic', () => {
  const project = tempFolder();
  for (const file of ['.oxlintrc.json', 'build/lint-plugin.ts', 'package.json']) {
    cpSync(join(ROOT, file), join(project, file));
  }
  const files = CASES.map((each, i) => `${each.folder}/${'file' in each ? each.file : `case-${i}.ts`}`);
  CASES.forEach(({ code }, i) => {
    mkdirSync(dirname(join(project, files[i])), { recursive: true });
    writeFileSync(join(project, files[i]), code);
  });

  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: project, encoding: 'utf8' });
  const found: { filename: string; code: string }[] = JSON.parse(stdout).diagnostics;

  const ruleBrokenBy = (file: string) => found.find(({ filename }) => filename === file)?.code.match(/\((.*)\)/)?.[1];
  expect(CASES.map(({ folder, code }, i) => `${folder}: ${code} ${ruleBrokenBy(files[i]) ?? null}`)).toEqual(
    CASES.map(({ folder, code, rule }) => `${folder}: ${code} ${rule}`),
  );
});
