import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bytesOf } from '../steam/sitting.ts';
import { Player } from '../support/player.ts';
import { open } from './fake-electron/launch.ts';

test('the ordinary build is the full game, has no cloud folder, and records an achievement outside the save', async () => {
  const { page, dataDir } = await open();
  const player = new Player().use('porch-package', 'pickUp');
  const install = player.offer('h2', 'install');
  await page.get({ do: 'importSave', bytes: bytesOf(player) });
  await page.give(install.command);
  expect(readFileSync(join(dataDir, 'achievements.txt'), 'utf8').trim()).toBe('moving-in');
  expect([page.session!.demo, existsSync(join(dataDir, 'cloud'))]).toEqual([undefined, false]);
});

test('it can be run as the demo', async () => {
  vi.stubEnv('SMOKE_AND_HONEY_DEMO', '1');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await open()).page.session!.demo).toBe(true);
});
