import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { beginGame, gameBytes, give } from '#electron/worker/played-game.ts';
import { tick } from '#shared/contracts/clock.ts';
import { contentCounts, FORMAT_VERSION } from '#simulation/index.ts';
import { builtBin } from '../support/e2e-build.ts';
import { serve } from '../support/e2e-process.ts';
import { servedGame, socketWindow } from '../support/socket-window.ts';
import { tempFolder } from '../support/temp-folder.ts';

const cli = (args: string[], cwd?: string) =>
  spawnSync(process.execPath, [builtBin(), ...args], { encoding: 'utf8', cwd, timeout: 50_000 });

function savedGame() {
  const played = beginGame(5);
  for (let minute = 0; minute < 30; minute++) give(played, tick({}), 'host');
  const folder = tempFolder();
  const file = join(folder, 'game.smokehoney');
  writeFileSync(file, gameBytes(played));
  return { played, folder, file };
}

test('save check describes a save and leaves it as it was, and save replay reaches the same state', () => {
  const { played, folder, file } = savedGame();
  const before = readFileSync(file);
  const { player, hives } = played.game.header();
  const stateHash = played.game.stateHash();
  expect(JSON.parse(cli(['save', 'check', file]).stdout)).toEqual({
    formatVersion: FORMAT_VERSION,
    player,
    year: 1,
    day: 1,
    hives,
    stateHash,
  });
  expect(JSON.parse(cli(['save', 'replay', file]).stdout)).toEqual({ seed: 5, commands: 30, stateHash });
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['game.smokehoney']);
});

test('content prints the live counts', () => {
  expect(JSON.parse(cli(['content']).stdout)).toEqual(contentCounts());
  const missing = Object.entries(contentCounts()).flatMap(([kind, count]) => (count === 0 ? kind : []));
  expect(missing).toEqual([]);
  expect(contentCounts().achievements).toBe(36);
});

test.each([
  ['save check none.smokehoney', 'none.smokehoney: That file is not there.'],
  ['save check .', 'That is a folder'],
  ['save check notes.txt', 'not a Smoke & Honey save'],
  ['save check', "missing required argument 'file'"],
  ['save', 'check FILE'],
  ['play notes.txt --browser', 'not a Smoke & Honey save'],
  ['play --browser --data-dir notes.txt', 'cannot be used for saves'],
  ['play --port 70000', 'from 0 to 65535'],
  ['play --browsr', "unknown option '--browsr'"],
])('%s fails with one line', (line, cause) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'notes.txt'), 'buy sugar');
  const { status, stdout, stderr } = cli(line.split(' '), folder);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
});

test('play starts on a copy of a save, and keeps its folder and port to itself', async () => {
  const { file } = savedGame();
  const dataDir = tempFolder();
  const { address } = await servedGame(dataDir, [file]);
  const window = await socketWindow(address);
  expect(window.views.status.minute).toBe(390);
  expect(await window.get({ do: 'listSaves' })).toHaveLength(1);

  const play = ['play', '--browser', '--no-open', '--data-dir'];
  expect(cli([...play, dataDir]).stderr).toMatch(/^error: .* already running .*\n$/);
  const { port } = new URL(address);
  expect(cli([...play, tempFolder(), '--port', port]).stderr).toBe(`error: Port ${port} is in use.\n`);
});

test.runIf(process.platform === 'linux')('with no display, it says so and serves the game', async () => {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', XDG_DATA_HOME: tempFolder() };
  const { address, stderr, kill } = await serve(process.execPath, [builtBin()], { env });
  const { status } = await fetch(address);
  await kill();
  expect(status).toBe(200);
  expect(stderr()).toContain('There is no display, so the game will run in your browser.');
});
