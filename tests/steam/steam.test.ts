import { appendFileSync, existsSync, mkdirSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { steamClient, type Steamworks } from '#electron/steam/client.ts';
import { startSteam } from '#electron/steam/index.ts';
import { keepUnlocks } from '#electron/storage/unlocks.ts';
import { achievementEarned } from '#shared/contracts/achievements.ts';
import type { Edition } from '#shared/domain/edition.ts';
import { editionOf } from '../../build/edition.ts';
import { tempFolder } from '../support/temp-folder.ts';

/** The fake's own. It is never given to Steam. */
const APP_ID = 1;
const A_MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval'] }));
afterEach(() => void vi.useRealTimers());

function launch({ dataDir = tempFolder(), args = [] as string[], edition = {} as Partial<Edition>, ...state } = {}) {
  const steam = { running: true, accepting: true, ...state, calls: [] as string[], has: [] as string[] };
  const activate = (name: string) => steam.accepting && steam.has.push(name) > 0;
  const load = vi.fn<() => Steamworks>(() => ({
    init(id) {
      if (!steam.running) throw new Error('Steam is not running');
      steam.calls.push(`init ${id}`);
      return { achievement: { activate } };
    },
    electronEnableSteamOverlay: () => void steam.calls.push('overlay'),
  }));
  const logged: string[] = [];
  const log = (text: string) => void logged.push(text);
  const unlocks = keepUnlocks(dataDir, log);
  startSteam({ demo: false, steamAppId: APP_ID, ...edition }, { dataDir, unlocks, log }, args, load);
  const earn = (id: string) => unlocks.hear([{ id: achievementEarned.id, detail: { id } }]);
  return { steam, load, logged, dataDir, earn };
}

test('the edition comes from the mode and STEAM_APP_ID, which has no default', () => {
  expect(editionOf('production', {})).toEqual({ demo: false, steamAppId: null });
  expect(editionOf('demo', { STEAM_APP_ID: '' })).toEqual({ demo: true, steamAppId: null });
  expect(editionOf('production', { STEAM_APP_ID: '12' })).toEqual({ demo: false, steamAppId: 12 });
  for (const id of ['0', 'abc', '1.5', '-3', '4294967296'])
    expect(() => editionOf('production', { STEAM_APP_ID: id })).toThrow(`is "${id}"`);
});

test('a build not made for Steam loads nothing and makes no cloud folder, but records what is earned', () => {
  const { load, dataDir, earn } = launch({ edition: { steamAppId: null } });
  earn('first-look');
  vi.advanceTimersByTime(A_MINUTE);
  expect(load).not.toHaveBeenCalled();
  expect(readdirSync(dataDir)).toEqual(['achievements.txt']);
  expect(launch({ dataDir }).steam.has).toEqual(['FIRST_LOOK']);
  expect(existsSync(join(dataDir, 'cloud'))).toBe(true);
});

test('the overlay is enabled only after Steam has started, and can be declined', () => {
  expect(launch().steam.calls).toEqual(['init 1', 'overlay']);
  expect(launch({ args: ['--no-steam-overlay'] }).steam.calls).toEqual(['init 1']);
  expect(launch({ running: false }).steam.calls).toEqual([]);
});

test('an unlock is sent at once, only once a run, and again at the next start', () => {
  const { steam, dataDir, earn } = launch();
  for (const id of ['first-look', 'first-look', 'first-honey']) earn(id);
  vi.advanceTimersByTime(A_MINUTE);
  expect(steam.has).toEqual(['FIRST_LOOK', 'FIRST_HONEY']);
  expect(launch({ dataDir }).steam.has).toEqual(['FIRST_LOOK', 'FIRST_HONEY']);
});

test.each(['running', 'accepting'] as const)('what is earned while Steam is not %s is sent when it returns', (how) => {
  const { steam, earn, logged } = launch({ [how]: false });
  earn('first-look');
  vi.advanceTimersByTime(3 * A_MINUTE);
  expect(steam.has).toEqual([]);
  steam[how] = true;
  vi.advanceTimersByTime(A_MINUTE);
  expect(steam.has).toEqual(['FIRST_LOOK']);
  expect(steam.calls.includes('overlay')).toBe(how === 'accepting');
  expect(logged).toEqual(how === 'running' ? ['Playing without Steam: Steam is not running'] : []);
});

test('the demo sends nothing, and the full game sends what was earned in it', () => {
  const { steam, dataDir, earn } = launch({ edition: { demo: true } });
  earn('first-look');
  expect(steam.has).toEqual([]);
  expect(launch({ dataDir }).steam.has).toEqual(['FIRST_LOOK']);
});

test('a torn record loses only its torn line, and names that are not ours never reach Steam', () => {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'achievements.txt'), 'first-look\nfrom-a-newer-game\n');
  appendFileSync(join(dataDir, 'achievements.txt'), 'first-ho');
  launch({ dataDir }).earn('first-mead');
  expect(launch({ dataDir }).steam.has).toEqual(['FIRST_LOOK', 'FIRST_MEAD']);
});

test('a record that cannot be written holds nothing up, and is written when it can be', () => {
  const dataDir = tempFolder();
  mkdirSync(join(dataDir, 'achievements.txt'));
  const { steam, earn, logged } = launch({ dataDir });
  earn('first-look');
  expect(steam.has).toEqual(['FIRST_LOOK']);
  expect(logged.at(-1)).toContain('could not be written');
  rmdirSync(join(dataDir, 'achievements.txt'));
  earn('first-honey');
  expect(launch({ dataDir }).steam.has).toEqual(['FIRST_LOOK', 'FIRST_HONEY']);
});

test('the real module, on a system that it was not built for, is survived', () => {
  // Named outright, so that a computer which has Steam does not start it.
  vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
  vi.spyOn(process, 'arch', 'get').mockReturnValue('arm64');
  const logged: string[] = [];
  const steam = steamClient(APP_ID, (text) => void logged.push(text));
  steam.enableOverlay();
  expect([steam.connect(), steam.connect(), steam.unlock('FIRST_LOOK')]).toEqual([false, false, false]);
  expect(logged).toEqual(['Playing without Steam: Unsupported OS: linux, architecture: arm64']);
});
