import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '@msgpack/msgpack';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { loadSaveFile } from '#electron/cli/save.ts';
import { PAGE_HEADERS } from '#electron/host/page-headers.ts';
import { listSlots } from '#electron/storage/slots.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { servedGame, socketWindow } from '../support/socket-window.ts';
import { tempFolder } from '../support/temp-folder.ts';

const heldIn = (file: string) => (loadSaveFile(file).game.view('inventory') as { held: number }).held;

async function playing(env = process.env) {
  const dataDir = tempFolder();
  const served = await servedGame(dataDir, [], env);
  const window = await socketWindow(served.address);
  await window.get({ do: 'newGame' });
  await window.give(holdSlot({ slot: 3 }));
  return { ...served, dataDir, window };
}

test('it serves only its own files, and its socket wants the token and its own origin', async () => {
  const { address } = await servedGame(tempFolder());
  const { hostname, host, search, origin } = new URL(address);
  expect(hostname).toBe('127.0.0.1');
  const page = await fetch(address);
  expect(page.headers.get('Content-Security-Policy')).toBe(PAGE_HEADERS['Content-Security-Policy']);
  expect((await fetch(`${origin}/..%2Fmain%2Fworker.js`)).status).toBe(404);

  const knock = (query: string, from?: string) =>
    once(new WebSocket(`ws://${host}/socket${query}`, { origin: from }), 'open');
  await expect(knock('', origin)).rejects.toThrow('403');
  await expect(knock(`${search.slice(0, -1)}!`, origin)).rejects.toThrow('403');
  await expect(knock(search, 'http://127.0.0.1:1')).rejects.toThrow('403');
  await expect(knock(search)).rejects.toThrow('403');
});

test('a second window takes the game over, and the first is told and no longer heard', async () => {
  const { address, window: first } = await playing();
  const second = await socketWindow(address);
  await first.until(() => first.session?.phase === 'ended');
  expect(first.session?.problem?.key).toBe('saves.otherWindow');
  void first.ask({ do: 'command', command: holdSlot({ slot: 7 }) });
  first.socket.close();
  await once(first.socket, 'close');
  await second.get({ do: 'save' });
  expect(second.views.inventory.held).toBe(3);
});

test('nonsense from a window is refused, and the game is saved when it goes', async () => {
  const { window, dataDir } = await playing();
  window.socket.send(encode('hello'));
  for (const request of [{ do: 'openFile', file: 'a' }, { do: 'continueSlot' }, { do: 'importSave', bytes: 'a' }]) {
    expect((await window.ask(request as never)).reason.key).toBe('saves.badRequest');
  }
  window.socket.send(Uint8Array.of(0xc1));
  expect((await once(window.socket, 'close'))[0]).toBe(1007);
  await window.until(() => listSlots(dataDir).length);
});

test('quitting from the window saves, answers, and ends the process', async () => {
  const { window, exited, dataDir } = await playing();
  await window.get({ do: 'quit', discard: false });
  expect(await exited).toBe(0);
  expect(window.session).toMatchObject({ phase: 'ended', problem: null });
  expect(listSlots(dataDir)).toHaveLength(1);
});

// Windows has no way to send a process Ctrl+C.
const withSignals = test.runIf(process.platform !== 'win32');

withSignals('Ctrl+C saves first', async () => {
  const { window, child, exited, dataDir } = await playing();
  const file = join(dataDir, 'saves', `${window.session?.slot}.smokehoney`);
  child.kill('SIGINT');
  expect(await exited).toBe(0);
  expect(heldIn(file)).toBe(3);
});

withSignals('if Ctrl+C cannot save, the game is written elsewhere and the place is printed', async () => {
  const elsewhere = tempFolder();
  const { child, exited, stderr, dataDir } = await playing({ ...process.env, TMPDIR: elsewhere });
  writeFileSync(join(dataDir, 'saves'), 'a file where the folder should be');
  child.kill('SIGINT');
  expect(await exited).toBe(1);
  const rescued = join(elsewhere, readdirSync(elsewhere)[0]);
  expect(stderr()).toContain(`This game is in ${rescued}`);
  expect(heldIn(rescued)).toBe(3);
});
