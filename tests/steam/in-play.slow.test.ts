import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeSave, encodeSave } from '#electron/storage/save-file.ts';
import { readSlot } from '#electron/storage/slots.ts';
import { keepUnlocks } from '#electron/storage/unlocks.ts';
import { achievementsView } from '#shared/contracts/achievements.ts';
import { openBook } from '#shared/contracts/book.ts';
import { leave } from '#shared/contracts/activity.ts';
import { ELI } from '#shared/domain/keeper.ts';
import { Player } from '../support/player.ts';
import { withFirstJars } from '../support/situations.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { atTheTitle, bytesOf } from './sitting.ts';

const cloudIn = (dataDir: string) => join(dataDir, 'cloud');

function steamBuild(dataDir = tempFolder()) {
  mkdirSync(cloudIn(dataDir), { recursive: true });
  return atTheTitle({ dataDir });
}

async function savedGame(game = steamBuild()) {
  await game.get({ do: 'newGame', keeper: ELI });
  await game.get({ do: 'save' });
  return Object.assign(game, { slot: game.session!.slot! });
}

test('an outside file unlocks what is earned in it from now on, and nothing that it had earned', async () => {
  const tester = withFirstJars().use('porch-package', 'pickUp');
  const had = tester.see(achievementsView).all.filter(({ earnedDay }) => earnedDay !== null);
  expect(had.map(({ id }) => id)).toContain('first-honey');
  const install = tester.offer('h2', 'install');
  const game = atTheTitle();
  const unlocks = keepUnlocks(game.dataDir, (text) => expect.fail(text));
  await game.get({ do: 'importSave', bytes: bytesOf(tester) });
  await game.give(install.command);
  unlocks.hear(game.events);
  expect(unlocks.all()).toEqual(['moving-in']);
});

test('a game goes to another computer and back, and leaves the cloud when it is deleted', async () => {
  const home = await savedGame();
  const { slot } = home;
  const deck = steamBuild();
  cpSync(cloudIn(home.dataDir), cloudIn(deck.dataDir), { recursive: true });
  await deck.get({ do: 'listSaves' });
  await deck.get({ do: 'continueSlot', slot });
  for (const command of [openBook({}), leave({})]) await deck.give(command);
  await deck.get({ do: 'quit', discard: false });
  expect(readdirSync(cloudIn(deck.dataDir))).toEqual([`${slot}.smokehoney`]);

  cpSync(cloudIn(deck.dataDir), cloudIn(home.dataDir), { recursive: true });
  const again = steamBuild(home.dataDir);
  expect(await again.get({ do: 'listSaves' })).toMatchObject([{ id: slot }]);
  expect(Buffer.compare(readSlot(home.dataDir, slot), readSlot(deck.dataDir, slot))).toBe(0);
  await again.get({ do: 'deleteSlot', slot });
  expect([readdirSync(cloudIn(home.dataDir)), again.faults]).toEqual([[], []]);
});

test('a cloud file from a newer game is left alone, and the player is told why', async () => {
  const game = await savedGame();
  const save = decodeSave(bytesOf(new Player()));
  const newer = encodeSave({ ...save, data: { ...save.data, formatVersion: save.data.formatVersion + 1 } });
  const file = join(cloudIn(game.dataDir), `${game.slot}.smokehoney`);
  writeFileSync(file, newer);
  await game.give(openBook({}));
  await game.get({ do: 'toTitle', discard: false });
  expect(await game.get({ do: 'listSaves' })).toMatchObject([{ id: game.slot, problem: null }]);
  expect(readFileSync(file).equals(newer)).toBe(true);
  expect(await game.get({ do: 'cloudNews', read: false })).toMatchObject([
    { kind: 'unreadable', reason: { key: expect.stringMatching(/newer/i) } },
  ]);
  expect(await game.get({ do: 'cloudNews', read: true })).toEqual([]);
});

test('a save that cannot be mirrored is still a save', async () => {
  const dataDir = tempFolder();
  writeFileSync(cloudIn(dataDir), 'a file stands where the folder should be');
  const game = await savedGame(atTheTitle({ dataDir }));
  expect(await game.get({ do: 'listSaves' })).toMatchObject([{ id: game.slot, problem: null }]);
  expect(game.faults).toHaveLength(1);
});

test('with no cloud folder, none is made', async () => {
  const { dataDir } = await savedGame(atTheTitle());
  expect(readdirSync(dataDir).filter((name) => name.startsWith('cloud'))).toEqual([]);
});
