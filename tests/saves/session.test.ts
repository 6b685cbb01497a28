import { mkdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { decodeSave, encodeSave } from '#electron/storage/save-file.ts';
import { loadGame } from '#electron/worker/played-game.ts';
import { replay } from '#electron/worker/replay.ts';
import { leave } from '#shared/contracts/activity.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { rest } from '#shared/contracts/rest.ts';
import { newGame, SEED, turn } from './worker.ts';

type Window = Awaited<ReturnType<typeof newGame>>;

async function sleep(window: Window) {
  await window.give(rest({ until: 'tomorrow' }));
  await window.until(() => window.views.activity === 'summary');
  await turn();
  await window.give(leave({}));
}

async function atBed() {
  const window = await newGame();
  await window.play((player) => player.walkTo('bed'));
  return window;
}

const savedDays = async (window: Window) => (await window.get({ do: 'listSaves' })).map(({ header }) => header?.day);

test('seed and journal replay to the saved state, through ticks, refusals, nights and a reload', async () => {
  const window = await newGame();
  await window.play((player) => player.use('porch-package', 'pickUp').use('h2', 'install').walkTo('bed'));
  window.show({ held: false });
  vi.advanceTimersByTime(90_000);
  window.show();
  expect((await window.get({ do: 'command', command: holdSlot({ slot: 99 }) })).ok).toBe(false);
  await sleep(window);
  const slot = window.session!.slot!;
  await window.get({ do: 'toTitle', discard: false });
  await window.get({ do: 'continueSlot', slot });
  await sleep(window);

  const { bytes } = await window.get({ do: 'exportSave' });
  const replayed = replay(SEED, decodeSave(bytes).journal);
  expect(replayed.game.header().day).toBe(2);
  expect(replayed.game.stateHash()).toBe(loadGame(bytes).game.stateHash());
});

test('a command that could not be journalled is not run, and saving still works', async () => {
  const window = await newGame();
  const give = (extra: unknown) =>
    window.ask({ do: 'command', command: { id: holdSlot.id, input: { slot: 1, extra } } });
  expect((await give('x'.repeat(20_000))).value.ok).toBe(false);
  expect((await give(1n)).reason.key).toBe('saves.fault');
  expect(window.faults).toHaveLength(1);
  expect(window.views.inventory.held).toBe(0);
  await window.get({ do: 'save' });
});

test('saving to a new slot leaves the old one behind, and only a slot not in play can be deleted', async () => {
  const window = await atBed();
  await sleep(window);
  const old = window.session!.slot!;
  await window.get({ do: 'saveAs', slot: null });
  await sleep(window);
  expect(await savedDays(window)).toEqual([2, 1]);
  expect((await window.ask({ do: 'deleteSlot', slot: window.session!.slot! })).reason.key).toBe('saves.slotInUse');
  await window.get({ do: 'deleteSlot', slot: old });
  expect(await savedDays(window)).toEqual([2]);
});

test('loading an older export, and playing on from it, never overwrites later progress', async () => {
  const window = await atBed();
  const { name, bytes } = await window.get({ do: 'exportSave' });
  expect(name).toBe('smoke-and-honey-year-1-quickening-1.smokehoney');
  await sleep(window);
  await sleep(window);
  await window.give(holdSlot({ slot: 6 }));
  const later = window.slotFile();
  await window.get({ do: 'importSave', bytes });
  await sleep(window);
  expect(await savedDays(window)).toEqual([1, 2]);
  expect(loadGame(readFileSync(later)).game.view('inventory')).toMatchObject({ held: 6 });
});

test('a damaged slot is explained, and its backup plays in a new slot', async () => {
  const window = await atBed();
  await sleep(window);
  await sleep(window);
  const slot = window.session!.slot!;
  await window.get({ do: 'toTitle', discard: false });
  truncateSync(window.slotFile(slot), 9000);

  expect((await window.ask({ do: 'continueSlot', slot })).reason.key).toBe('saves.truncated');
  expect((await window.get({ do: 'listBackups', slot })).map(({ header }) => header.day)).toEqual([2, 1]);
  await window.get({ do: 'restoreBackup', slot, day: 1 });
  expect(window.views.status.day).toBe(1);
  expect(await savedDays(window)).toEqual([1, 2]);
});

test('a file that the simulation refuses makes no slot, and the game in hand goes on', async () => {
  const window = await newGame();
  const save = decodeSave((await window.get({ do: 'exportSave' })).bytes);
  const { slot } = window.session!;
  const load = async (change: object) =>
    (await window.ask({ do: 'importSave', bytes: encodeSave({ ...save, data: { ...save.data, ...change } }) })).reason;
  expect((await load({ blobs: {} })).key).toBe('load.damaged');
  expect((await load({ formatVersion: 999 })).key).toBe('saves.newerLayout');
  expect((await window.get({ do: 'listSaves' })).map(({ id }) => id)).toEqual([slot]);
  await window.give(holdSlot({ slot: 1 }));
});

test('while the slot cannot be written the player is told, and cannot leave the game by accident', async () => {
  const window = await atBed();
  await sleep(window);
  const obstacle = `${window.slotFile()}.part`;
  mkdirSync(obstacle);

  await sleep(window);
  expect(JSON.stringify(window.events)).toContain('saves.writeFailed');
  for (const request of [
    { do: 'save' },
    { do: 'newGame' },
    { do: 'toTitle', discard: false },
    { do: 'quit', discard: false },
  ] as const) {
    expect((await window.ask(request)).reason.key).toBe('saves.writeFailed');
  }
  expect(await savedDays(window)).toEqual([1]);
  expect(decodeSave((await window.get({ do: 'exportSave' })).bytes).header.day).toBe(2);

  rmSync(obstacle, { recursive: true });
  await window.get({ do: 'toTitle', discard: false });
  expect(await savedDays(window)).toEqual([2]);
});

test('leaving without saving keeps the slot as it was', async () => {
  const window = await newGame();
  await window.get({ do: 'save' });
  const file = window.slotFile();
  const before = readFileSync(file);
  await window.give(holdSlot({ slot: 1 }));
  await window.get({ do: 'toTitle', discard: true });
  expect(window.session?.phase).toBe('title');
  expect(readFileSync(file).equals(before)).toBe(true);
});
