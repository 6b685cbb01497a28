import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { listBackups, writeBackup } from '#electron/storage/backups.ts';
import { lockFolder } from '#electron/storage/folder-lock.ts';
import { encodeSave } from '#electron/storage/save-file.ts';
import { deleteSlot, eraseDeleted, listDeleted, restoreDeleted } from '#electron/storage/shelf.ts';
import { listSlots, readSlot, writeSlot } from '#electron/storage/slots.ts';
import { MOST_BOXES } from '#shared/domain/comb.ts';
import { MOST_PICTURED_HIVES } from '#shared/domain/postcard.ts';
import { MOST_DELETED, MOST_SAVE_BYTES } from '#shared/protocol/save-files.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { refusal, smallSave } from './small-save.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, readFileSync: vi.fn(fs.readFileSync) };
});

const onDay = (day: number) => encodeSave(smallSave(day));
const backedUpDays = (folder: string) => listBackups(folder, 'a').map(({ header }) => header.day);

test('slots are listed newest first, and an unreadable one hides no other', () => {
  const folder = tempFolder();
  expect(listSlots(folder)).toEqual([]);
  writeSlot(folder, 'early', onDay(1));
  writeSlot(folder, 'late', onDay(9));
  writeSlot(folder, 'torn', onDay(5).slice(0, 5000));
  writeFileSync(join(folder, 'saves/late.smokehoney.part'), 'left by a power cut');
  expect(listSlots(folder).map(({ id, header }) => [id, header?.day])).toEqual([
    ['torn', undefined],
    ['late', 9],
    ['early', 1],
  ]);
});

test('the list names what is wrong with each file, and pictures it by its newest backup', () => {
  const folder = tempFolder();
  const save = smallSave(1);
  const files = {
    empty: new Uint8Array(),
    notASave: Buffer.from('Buy sugar.'),
    truncated: onDay(1).slice(0, -1),
    altered: Buffer.from(Buffer.from(onDay(1)).toString('latin1').replace('"spring"', '"sprang"'), 'latin1'),
    newerLayout: encodeSave({ ...save, data: { ...save.data, formatVersion: 99 } }),
    tooLarge: onDay(1),
  };
  for (const [cause, bytes] of Object.entries(files)) writeSlot(folder, cause, bytes);
  truncateSync(join(folder, 'saves/tooLarge.smokehoney'), MOST_SAVE_BYTES + 1);
  writeBackup(folder, 'truncated', 4, onDay(4));
  vi.mocked(readFileSync).mockClear();
  const slots = listSlots(folder);
  expect(slots).toHaveLength(6);
  for (const { id, problem, header } of slots) {
    expect(problem?.key).toBe(`saves.${id}`);
    expect(header?.day).toBe(id === 'truncated' ? 4 : undefined);
  }
  expect(readFileSync).not.toHaveBeenCalledWith(expect.stringContaining('tooLarge'));
});

test('the list reads only the start of a large save, even one with the fullest yard', () => {
  const folder = tempFolder();
  const save = smallSave(1);
  save.data.slices.filler = 'x'.repeat(2_000_000);
  const boxes = Array.from({ length: MOST_BOXES }, (): ['super', 'yellow'] => ['super', 'yellow']);
  save.postcard.hives = Array.from({ length: MOST_PICTURED_HIVES }, () => ({ alive: false, boxes }));
  writeSlot(folder, 'a', encodeSave(save));
  vi.mocked(readFileSync).mockClear();
  expect(listSlots(folder)).toMatchObject([{ header: save.header, postcard: save.postcard, problem: null }]);
  expect(readFileSync).not.toHaveBeenCalled();
});

test('backups thin out by day, week and season', () => {
  const folder = tempFolder();
  for (let day = 0; day <= 240; day += day < 220 ? 5 : 1) writeBackup(folder, 'a', day, onDay(day));
  expect(backedUpDays(folder)).toEqual([240, 239, 238, 237, 230, 223, 165, 110]);
});

test('one long rest does not replace the backups from before it', () => {
  const folder = tempFolder();
  for (const day of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 500]) writeBackup(folder, 'a', day, onDay(day));
  expect(backedUpDays(folder)).toEqual([500, 9, 8, 6]);
});

test('a deleted slot takes its backups and nothing else, and comes back with them', () => {
  const folder = tempFolder();
  for (const slot of ['a', 'b']) {
    writeSlot(folder, slot, onDay(1));
    writeBackup(folder, slot, 1, onDay(1));
  }
  deleteSlot(folder, 'a');
  expect(listSlots(folder).map(({ id }) => id)).toEqual(['b']);
  expect(readdirSync(join(folder, 'backups'))).toEqual(['b']);

  const [deleted] = listDeleted(folder);
  expect(deleted.header?.day).toBe(1);
  restoreDeleted(folder, deleted.id);
  expect(Buffer.from(onDay(1)).equals(readSlot(folder, 'a'))).toBe(true);
  expect(backedUpDays(folder)).toEqual([1]);
  expect(readdirSync(join(folder, 'deleted'))).toEqual([]);
});

test('a file that is no save keeps its name on the shelf', () => {
  const folder = tempFolder();
  writeSlot(folder, 'shopping v1.2', Buffer.from('Buy sugar.'));
  const id = deleteSlot(folder, 'shopping v1.2');
  expect(listDeleted(folder)).toMatchObject([{ id, name: 'shopping v1.2', header: null }]);
});

test('a slot that comes back leaves alone a save that has taken its name', () => {
  const folder = tempFolder();
  writeSlot(folder, 'a', onDay(1));
  const place = deleteSlot(folder, 'a');
  writeSlot(folder, 'a', onDay(2));
  restoreDeleted(folder, place);
  expect(listSlots(folder).map(({ id, header }) => [id === 'a', header?.day])).toEqual([
    [true, 2],
    [false, 1],
  ]);
});

test('the shelf keeps the last ten that were deleted, and one can be erased to free the disk', () => {
  const folder = tempFolder();
  for (let day = MOST_DELETED + 2; day > 0; day--) {
    writeSlot(folder, 'a', onDay(day));
    deleteSlot(folder, 'a');
  }
  eraseDeleted(folder, listDeleted(folder)[1].id);
  expect(listDeleted(folder).map(({ header }) => header?.day)).toEqual([1, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(readdirSync(join(folder, 'deleted'))).toHaveLength(9);
});

test.each(['../outside', '..', '', 'a/../a'])('"%s" is not a slot', (slot) => {
  const folder = tempFolder();
  writeSlot(folder, 'a', onDay(1));
  const outside = join(folder, 'outside.smokehoney');
  writeFileSync(outside, onDay(1));
  expect(refusal(() => readSlot(folder, slot)).key).toBe('saves.noSuchSlot');
  expect(refusal(() => deleteSlot(folder, slot)).key).toBe('saves.noSuchSlot');
  expect(refusal(() => restoreDeleted(folder, slot)).key).toBe('saves.noSuchSlot');
  expect(refusal(() => eraseDeleted(folder, slot)).key).toBe('saves.noSuchSlot');
  expect(existsSync(outside)).toBe(true);
});

test('a folder is locked by one game at a time', () => {
  const folder = tempFolder();
  const unlock = lockFolder(folder);
  expect(refusal(() => lockFolder(folder))).toEqual({ key: 'saves.folderLocked', values: { folder } });
  unlock();
  lockFolder(folder)();
});

test('a folder that cannot hold saves is named', () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'saves.lock'));
  expect(() => lockFolder(folder)).toThrow(`The folder ${folder} cannot be used for saves`);
});
