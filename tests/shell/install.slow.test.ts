import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { listSlots } from '#electron/storage/slots.ts';
import { ROOT } from '../support/e2e-build.ts';
import { serve } from '../support/e2e-process.ts';
import { socketWindow } from '../support/socket-window.ts';
import { tempFolder } from '../support/temp-folder.ts';

/** The machine's own Node and npm, as a user has them: without the Node 24 that npm puts on a script's path. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_ENV$)/.test(name))),
  npm_config_local_prefix: undefined,
  // The install that these tests run in has just filled npm's cache.
  npm_config_prefer_offline: 'true',
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

const BIN_FOLDER = { project: 'node_modules/.bin', global: process.platform === 'win32' ? '.' : 'bin' };

const run = (command: string, cwd: string) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the working tree as it stands. */
function repository(): string {
  const folder = tempFolder();
  const files = execFileSync('git', ['ls-files', '-zco', '--exclude-standard'], { cwd: ROOT, encoding: 'utf8' });
  for (const file of files.split('\0').filter((each) => each && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  run(
    'git init -q && git config core.compression 0 && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test',
    folder,
  );
  return folder;
}

async function installAndPlay(spec: string, where: 'project' | 'global'): Promise<void> {
  const project = tempFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  run(`npm install --no-audit --no-fund ${where === 'global' ? '-g' : ''} --prefix="${project}" "${spec}"`, project);

  const dataDir = join(project, 'data');
  const bin = join(project, BIN_FOLDER[where], 'smoke-and-honey');
  const args = ['--no-open', '--data-dir', dataDir];
  const { address, child, exited } = await serve(bin, args, { env, shell: process.platform === 'win32' });
  onTestFinished(() => void child.kill());
  expect(await (await fetch(address)).text()).toContain('<script type="module"');
  const window = await socketWindow(address);
  await window.get({ do: 'newGame' });
  await window.get({ do: 'quit', discard: false });
  expect(await exited).toBe(0);
  expect(listSlots(dataDir)[0].header?.day).toBe(0);
}

test('the bin plays when installed from npm pack', async () => {
  const clone = repository();
  run('npm ci --no-audit --no-fund && npm pack', clone);
  const tarball = readdirSync(clone).find((name) => name.endsWith('.tgz'))!;
  await installAndPlay(join(clone, tarball), 'global');
});

test.each(['project', 'global'] as const)('the bin plays when installed from a git URL (%s)', async (where) => {
  await installAndPlay(`git+${pathToFileURL(repository()).href}`, where);
});

test('the lock file names no registry, so it installs from any', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
