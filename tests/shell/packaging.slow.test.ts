import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import electron from 'electron/package.json' with { type: 'json' };
import { expect, onTestFinished, test } from 'vitest';
import { startHost } from '#electron/host/host.ts';
import { listSlots } from '#electron/storage/slots.ts';
import { builtGame, ROOT } from '../support/e2e-build.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { testWindow } from '../support/window.ts';

/** What Electron's binary holds for its fuses: a marker, a version, a count and the flags. */
const FUSES = `dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09${'1'.repeat(9)}`;

/** Packs round a stand-in for Electron, so that the archive can be checked with no download. */
function packedResources(): string {
  const folder = tempFolder();
  const [project, standIn] = [join(folder, 'project'), join(folder, 'stand-in')];
  cpSync(builtGame(), join(project, 'out'), { recursive: true });
  for (const file of ['package.json', 'package-lock.json', 'electron-builder.yml']) {
    cpSync(join(ROOT, file), join(project, file));
  }
  writeFileSync(join(project, '.npmrc'), '# Nothing else in the project may be packed.');
  const run = (file: string, args: string[]) =>
    execFileSync(file, args, { cwd: project, stdio: 'pipe', encoding: 'utf8' });
  run('npm', ['ci', '--omit=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  mkdirSync(standIn);
  writeFileSync(join(standIn, 'electron'), FUSES);
  const settings = [`-c.electronDist=${standIn}`, `-c.electronVersion=${electron.version}`];
  run(join(ROOT, 'node_modules/.bin/electron-builder'), ['--dir', '--linux', '--x64', '--publish=never', ...settings]);
  const resources = join(tempFolder(), 'resources');
  cpSync(join(project, 'out/dist/linux-unpacked/resources'), resources, { recursive: true });
  return resources;
}

test.runIf(process.platform !== 'win32')('a packed app holds only the game, and its worker saves', async () => {
  const resources = packedResources();
  const files = listPackage(join(resources, 'app.asar'), { isPack: false });
  expect(new Set(files.map((file) => file.split('/')[1]))).toEqual(new Set(['node_modules', 'out', 'package.json']));
  expect(files).toEqual(expect.arrayContaining(['/out/renderer/index.html', '/out/preload/index.cjs']));
  expect(files.filter((file) => file.startsWith('/node_modules/node/'))).toEqual([]);

  const dataDir = tempFolder();
  const workerFile = join(resources, 'app.asar.unpacked/out/main/worker.js');
  const host = startHost({ dataDir, workerFile, developer: false, log: console.error });
  onTestFinished(() => host.abandon());
  const attachment = host.attach((incoming) => window.hear(incoming));
  const window = testWindow((outgoing) => attachment.receive(outgoing));
  await window.get({ do: 'newGame' });
  await window.get({ do: 'save' });
  expect(listSlots(dataDir)[0].header?.day).toBe(0);
});
