import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { listBackups, writeBackup } from '#electron/storage/backups.ts';
import { lockFolder } from '#electron/storage/folder-lock.ts';
import { encodeSave } from '#electron/storage/save-file.ts';
import { deleteSlot, listSlots, readSlot, writeSlot } from '#electron/storage/slots.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { refusal, smallSave } from './small-save.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, writeFileSync: vi.fn(fs.writeFileSync) };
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

test('a disk that fills halfway through a write leaves the earlier save whole', () => {
  const folder = tempFolder();
  writeSlot(folder, 'a', onDay(1));
  vi.mocked(writeFileSync).mockImplementationOnce((file) => {
    writeFileSync(file, onDay(2).slice(0, 5000));
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  expect(() => writeSlot(folder, 'a', onDay(2))).toThrow('could not be saved: the disk is full');
  expect(listSlots(folder)[0].header?.day).toBe(1);
  expect(readdirSync(join(folder, 'saves'))).toEqual(['a.smokehoney']);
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

test('deleting a slot takes its backups, and nothing else', () => {
  const folder = tempFolder();
  for (const slot of ['a', 'b']) {
    writeSlot(folder, slot, onDay(1));
    writeBackup(folder, slot, 1, onDay(1));
  }
  deleteSlot(folder, 'a');
  expect(listSlots(folder).map(({ id }) => id)).toEqual(['b']);
  expect(readdirSync(join(folder, 'backups'))).toEqual(['b']);
});

test.each(['../outside', '..', '', 'a/../a'])('"%s" is not a slot', (slot) => {
  const folder = tempFolder();
  writeSlot(folder, 'a', onDay(1));
  const outside = join(folder, 'outside.smokehoney');
  writeFileSync(outside, onDay(1));
  expect(refusal(() => readSlot(folder, slot)).key).toBe('saves.noSuchSlot');
  expect(refusal(() => deleteSlot(folder, slot)).key).toBe('saves.noSuchSlot');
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
