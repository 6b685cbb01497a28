import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { cloudFolder } from '#electron/storage/cloud-folder.ts';
import { deleteSlot } from '#electron/storage/shelf.ts';
import { slotEvents } from '#electron/storage/slots.ts';
import type { FromWorker } from '#electron/worker/messages.ts';
import { beginGame, gameBytes, give, loadGame } from '#electron/worker/played-game.ts';
import { startSession } from '#electron/worker/session.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { MOST_DELETED } from '#shared/protocol/save-files.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { copyAsLeft } from '../support/crashing.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { newGame } from './worker.ts';

const trouble = vi.hoisted(() => ({ held: '', unsavable: false }));

// As on Windows, where another program can keep a file from being read.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const read = (...args: Parameters<typeof fs.readFileSync>) => {
    if (args[0] === trouble.held) throw Object.assign(new Error('held'), { code: 'EBUSY' });
    return fs.readFileSync(...args);
  };
  return { ...fs, readFileSync: read };
});

vi.mock('#electron/storage/save-file.ts', async (original) => {
  const real = await original<typeof import('#electron/storage/save-file.ts')>();
  const encodeSave: typeof real.encodeSave = (save) => {
    if (trouble.unsavable) throw new Error('A fault in saving');
    return real.encodeSave(save);
  };
  return { ...real, encodeSave };
});

afterEach(() => void Object.assign(trouble, { held: '', unsavable: false }));

type Game = Awaited<ReturnType<typeof newGame>>;

const list = (game: Game): Promise<SlotSummary[]> => game.get({ do: 'listSaves' });

/** A copy of the folder of a game that was saved, and was killed with the fifth slot of the bag in hand. */
async function killed() {
  const game = await newGame();
  await game.get({ do: 'save' });
  await game.give(holdSlot({ slot: 4 }));
  return { dataDir: copyAsLeft(game.dataDir, tempFolder()), slot: game.session!.slot! };
}

async function heldOnContinuing(dataDir: string): Promise<number> {
  const game = await newGame({ dataDir, start: false });
  await game.get({ do: 'continueSlot', slot: (await list(game))[0]!.id });
  return game.views.inventory.held;
}

/** At the title, with one slot that the cloud folder has too. */
async function mirrored() {
  const game = await newGame();
  const cloud = cloudFolder(game.dataDir);
  cloud.make();
  await game.give(holdSlot({ slot: 4 }));
  const slot = game.session!.slot!;
  await game.get({ do: 'toTitle', discard: false });
  return { game, cloud, slot };
}

test('a journal that cannot be settled hides no save, and waits', async () => {
  const { dataDir } = await killed();
  trouble.unsavable = true;
  const game = await newGame({ dataDir, start: false });
  expect(await list(game)).toHaveLength(1);
  expect(game.faults.join()).toContain('A fault in saving');
  trouble.unsavable = false;
  expect(await heldOnContinuing(dataDir)).toBe(4);
});

test.each([
  ['slot', 'saves', '.smokehoney'],
  ['own file', 'recovery', '.journal'],
])('a journal waits while another program holds its %s', async (_, folder, extension) => {
  const { dataDir, slot } = await killed();
  rmSync(join(dataDir, 'backups'), { recursive: true });
  trouble.held = join(dataDir, folder, slot + extension);
  await list(await newGame({ dataDir, start: false }));
  trouble.held = '';
  expect(await heldOnContinuing(dataDir)).toBe(4);
});

test('a developer’s title leaves a player’s journal alone', async () => {
  const { dataDir } = await killed();
  await list(await newGame({ dataDir, developer: true, start: false }));
  expect(await heldOnContinuing(dataDir)).toBe(4);
});

test('a game that a crash moved to a new slot outlives a kill', async () => {
  const { dataDir, slot } = await killed();
  writeFileSync(join(dataDir, 'saves', `${slot}.smokehoney`), gameBytes(beginGame(9)));
  const heard: FromWorker[] = [];
  const crash = { kind: 'crashed', error: '', slot, line: null, again: false, accepted: 1 } as const;
  const receive = startSession({ dataDir, developer: false }, (outgoing) => heard.push(outgoing));
  receive({ kind: 'request', id: 1, request: { do: 'recover', crash } });
  expect(heard.at(-1)).toMatchObject({ kind: 'reply', result: { ok: true } });
  slotEvents.removeAllListeners();
  expect(await heldOnContinuing(copyAsLeft(dataDir, tempFolder()))).toBe(4);
});

test('a damaged slot that is deleted and brought back stays out of the cloud', async () => {
  const { game, cloud, slot } = await mirrored();
  writeFileSync(game.slotFile(slot), readFileSync(game.slotFile(slot)).subarray(0, 5000));
  await game.get({ do: 'restoreDeleted', id: await game.get({ do: 'deleteSlot', slot }) });
  expect(await list(game)).toMatchObject([{ id: slot, problem: { key: 'saves.truncated' } }]);
  expect(cloud.names()).toEqual([]);
});

test.each(['saves', 'cloud'])('a file in %s/ that another program holds is not taken for damaged', async (folder) => {
  const { game, slot } = await mirrored();
  trouble.held = join(game.dataDir, folder, `${slot}.smokehoney`);
  await list(game);
  trouble.held = '';
  expect(await list(game)).toHaveLength(1);
  expect(await game.get({ do: 'cloudNews', read: false })).toEqual([]);
});

test('updates from the cloud never push a deleted save off the shelf', async () => {
  const { game, cloud, slot } = await mirrored();
  const deleted = Array.from({ length: MOST_DELETED - 1 }, () => {
    writeFileSync(game.slotFile('doomed'), '');
    return deleteSlot(game.dataDir, 'doomed');
  });
  const elsewhere = loadGame(cloud.read(slot));
  for (let update = 0; update < 2; update++) {
    give(elsewhere, holdSlot({ slot: update % 2 }), 'player');
    cloud.write(slot, gameBytes(elsewhere));
    expect(await list(game)).toHaveLength(1);
  }
  const shelf: SlotSummary[] = await game.get({ do: 'listDeleted' });
  expect(shelf.map(({ id }) => id)).toEqual([String(MOST_DELETED + 1), ...deleted.toReversed()]);
});
