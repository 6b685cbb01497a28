import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { whyUnwritable } from '#electron/storage/data-folder.ts';
import { inEnglish } from '#electron/storage/failure.ts';
import { lockFolder } from '#electron/storage/folder-lock.ts';
import { readSlot, writeSlot } from '#electron/storage/slots.ts';
import { tempFolder } from '../support/temp-folder.ts';

vi.mock('node:fs', { spy: true });
beforeEach(() => void vi.resetAllMocks());

const [OLD, NEW] = [Buffer.from('the old save'), Buffer.from('the new save')];

const failing = (code: string) => (): never => {
  throw Object.assign(new Error(code), { code });
};

function withOldSave(): string {
  const folder = tempFolder();
  writeSlot(folder, 'a', OLD);
  vi.clearAllMocks();
  return folder;
}

function onWindows(): void {
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  onTestFinished(() => wait.mockRestore());
}

test('the new file is flushed before it is renamed, and its folder after', () => {
  writeSlot(withOldSave(), 'a', NEW);
  const calls = (['openSync', 'writeFileSync', 'fsyncSync', 'renameSync'] as const)
    .flatMap((name) => {
      const { mock } = vi.mocked<(...args: any[]) => unknown>(fs[name]);
      return mock.calls.map(([on], i) => ({ name, on, gave: mock.results[i].value, at: mock.invocationCallOrder[i] }));
    })
    .toSorted((a, b) => a.at - b.at);
  const opened = new Map<unknown, string>();
  const story = calls.flatMap(({ name, on, gave }) => {
    if (name !== 'openSync') return `${name} ${basename(opened.get(on) ?? on)}`;
    opened.set(gave, on);
    return [];
  });
  expect(story).toEqual([
    'writeFileSync a.smokehoney.part',
    'fsyncSync a.smokehoney.part',
    'renameSync a.smokehoney.part',
    'fsyncSync saves',
  ]);
});

test.each([
  ['openSync', 'EROFS', 'the save folder cannot be written to'],
  ['openSync', 'EACCES', 'the save folder cannot be written to'],
  ['writeFileSync', 'ENOSPC', 'the disk is full'],
  ['fsyncSync', 'EDQUOT', 'the disk is full'],
  ['renameSync', 'EIO', 'the file could not be written'],
] as const)('when %s fails with %s, the cause is named and the old save stands alone', (call, code, told) => {
  const folder = withOldSave();
  vi.mocked(fs[call]).mockImplementationOnce(failing(code));
  expect(() => writeSlot(folder, 'a', NEW)).toThrow(`could not be saved: ${told}`);
  expect(readSlot(folder, 'a')).toEqual(OLD);
  expect(fs.readdirSync(join(folder, 'saves'))).toEqual(['a.smokehoney']);
});

test('a folder that cannot be flushed still takes the save', () => {
  const folder = withOldSave();
  vi.mocked(fs.fsyncSync)
    .mockImplementationOnce(() => {})
    .mockImplementationOnce(failing('EPERM'));
  writeSlot(folder, 'a', NEW);
  expect(readSlot(folder, 'a')).toEqual(NEW);
});

test('on Windows, a save waits for a virus scanner to let go, but not for ever', () => {
  const folder = withOldSave();
  onWindows();
  vi.mocked(fs.renameSync).mockImplementationOnce(failing('EPERM')).mockImplementationOnce(failing('EBUSY'));
  writeSlot(folder, 'a', NEW);
  vi.mocked(fs.renameSync).mockImplementation(failing('EBUSY'));
  expect(() => writeSlot(folder, 'a', OLD)).toThrow('another program is using the file');
  expect(readSlot(folder, 'a')).toEqual(NEW);
});

test.each([
  ['EROFS', 'the folder is read-only'],
  ['ENOSPC', 'the disk is full'],
])('a folder that gives %s does not stop the game from starting, and the player is warned', (code, told) => {
  const folder = tempFolder();
  expect(whyUnwritable(folder)).toBeNull();
  expect(fs.readdirSync(folder)).toEqual([]);
  vi.mocked(fs.mkdirSync).mockImplementation(failing(code));
  lockFolder(folder)();
  expect(inEnglish(whyUnwritable(folder)!)).toContain(`nothing can be saved in ${folder}: ${told}`);
});
