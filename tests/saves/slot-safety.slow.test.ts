import { chmodSync, globSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '#electron/storage/backups.ts';
import { lockFolder } from '#electron/storage/folder-lock.ts';
import { decodeSave, encodeSave } from '#electron/storage/save-file.ts';
import { writeSlot } from '#electron/storage/slots.ts';
import { beginGame, gameBytes, loadGame } from '#electron/worker/played-game.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { newGame } from './worker.ts';

const OTHER = Buffer.from(gameBytes(beginGame(9)));
const NOBODY = 65_534;

const heldIn = (file: string) => (loadGame(readFileSync(file)).game.view('inventory') as { held: number }).held;

/** Changes one bit near the end, where a list of saves does not look. */
function rotted(bytes: Buffer): Buffer {
  const at = bytes.lastIndexOf(Buffer.of(0x1f, 0x8b, 8)) + 12;
  return Buffer.from(bytes.with(at, bytes[at] ^ 1));
}

test('a new game’s picture shows the two hives that it begins with', () => {
  const { postcard } = decodeSave(OTHER);
  expect(postcard).toMatchObject({ season: 'spring', built: [], hives: [{ alive: true }, { alive: false }] });
  expect(postcard.hives[0].boxes.map(([depth]) => depth)).toEqual(['deep', 'deep']);
});

test.each([
  ['goes bad', rotted],
  ['is emptied', () => Buffer.of()],
  ['is replaced by another game', () => OTHER],
])('a slot that %s during play is left as it is, and the game moves to a new one', async (_, change) => {
  const window = await newGame();
  await window.get({ do: 'save' });
  const file = window.slotFile();
  const changed = change(readFileSync(file));
  writeFileSync(file, changed);
  for (const slot of [3, 4]) {
    await window.give(holdSlot({ slot }));
    await window.get({ do: 'save' });
  }
  expect(readFileSync(file).equals(changed)).toBe(true);
  expect(heldIn(window.slotFile())).toBe(4);
  expect(await window.get({ do: 'listSaves' })).toHaveLength(2);
  expect(JSON.stringify(window.events)).toContain('saves.movedAside');
});

test('saving over a slot can be undone after a restart, and costs neither game', async () => {
  const window = await newGame();
  const { dataDir } = window;
  writeSlot(dataDir, 'other', OTHER);
  writeBackup(dataDir, 'other', 0, OTHER);
  await window.give(holdSlot({ slot: 2 }));
  await window.get({ do: 'saveAs', slot: 'other' });
  const saved = window.slotFile();
  expect(await window.get({ do: 'listSaves' })).toMatchObject([{ id: window.session!.slot }]);
  await window.get({ do: 'quit', discard: false });

  const again = await newGame({ dataDir, start: false });
  const [{ id }] = await again.get({ do: 'listDeleted' });
  await again.get({ do: 'restoreDeleted', id });
  expect(readFileSync(again.slotFile('other')).equals(OTHER)).toBe(true);
  expect(await again.get({ do: 'listBackups', slot: 'other' })).toHaveLength(1);
  expect(heldIn(saved)).toBe(2);
});

test('an altered slot is named, cannot be saved over, and offers the newest backup that really loads', async () => {
  const window = await newGame();
  const save = decodeSave(OTHER);
  const onDay = (day: number, data = save.data) =>
    Buffer.from(encodeSave({ ...save, data, header: { ...save.header, day } }));
  writeSlot(window.dataDir, 'a', rotted(OTHER));
  writeBackup(window.dataDir, 'a', 1, onDay(1));
  writeBackup(window.dataDir, 'a', 2, onDay(2, { ...save.data, blobs: {} }));
  writeBackup(window.dataDir, 'a', 3, rotted(onDay(3)));
  for (const request of ['checkSlot', 'saveAs', 'continueSlot'] as const) {
    expect((await window.ask({ do: request, slot: 'a' })).reason.key).toBe('saves.altered');
  }
  expect((await window.get({ do: 'listBackups', slot: 'a' })).map(({ header }) => header.day)).toEqual([1]);
  await window.get({ do: 'restoreBackup', slot: 'a', day: 1 });
  await window.get({ do: 'save' });
  expect(readFileSync(window.slotFile('a')).equals(rotted(OTHER))).toBe(true);
});

test('a tester’s file is not changed by playing and saving it, and nothing appears beside it', async () => {
  const folder = tempFolder();
  const file = join(folder, 'bug 12.smokehoney');
  writeFileSync(file, OTHER);
  const { mtimeMs } = statSync(file);
  const window = await newGame({ start: false });
  await window.get({ do: 'openFile', file });
  await window.give(holdSlot({ slot: 5 }));
  await window.get({ do: 'save' });
  expect(heldIn(window.slotFile())).toBe(5);
  expect(readFileSync(file).equals(OTHER)).toBe(true);
  expect([statSync(file).mtimeMs, readdirSync(folder)]).toEqual([mtimeMs, ['bug 12.smokehoney']]);
});

test.each(['My Saved Games', 'Zoë Núñez', 'Пасека 養蜂場 منحل 🐝', "50% [old] {a,b} #1 o'clock"])(
  'a folder and a slot called "%s" work, and what a kill left there is cleared',
  async (name) => {
    const dataDir = join(tempFolder(), name);
    onTestFinished(lockFolder(dataDir));
    writeSlot(dataDir, name, OTHER);
    writeBackup(dataDir, name, 0, OTHER);
    writeFileSync(join(dataDir, 'saves/b.smokehoney.part'), 'half');
    writeFileSync(join(dataDir, 'backups', name, 'day-1.smokehoney.part'), 'half');
    const window = await newGame({ dataDir, start: false });
    expect(globSync('**/*.part', { cwd: dataDir })).toEqual([]);
    await window.get({ do: 'restoreDeleted', id: await window.get({ do: 'deleteSlot', slot: name }) });
    await window.get({ do: 'continueSlot', slot: name });
    await window.give(holdSlot({ slot: 5 }));
    await window.get({ do: 'save' });
    expect(heldIn(window.slotFile(name))).toBe(5);
  },
);

/** Root may write anywhere, so under root this process is another user until the result is called. */
function makeReadOnly(folder: string): () => void {
  const isRoot = process.geteuid!() === 0;
  const setMode = (mode: number) => [folder, join(folder, 'saves')].map((each) => chmodSync(each, mode));
  setMode(0o555);
  if (isRoot) process.seteuid!(NOBODY);
  return () => {
    if (isRoot) process.seteuid!(0);
    setMode(0o755);
  };
}

// Windows has no such mode for a folder.
test.skipIf(process.platform === 'win32')(
  'in a read-only folder the game starts, warns, loads, plays and exports, and saves once it can',
  async () => {
    const dataDir = tempFolder();
    mkdirSync(join(dataDir, 'saves'));
    writeFileSync(join(dataDir, 'saves/a.smokehoney'), OTHER);
    const undo = makeReadOnly(dataDir);
    let window: Awaited<ReturnType<typeof newGame>>;
    try {
      lockFolder(dataDir)();
      window = await newGame({ dataDir, start: false });
      expect(window.session?.problem).toMatchObject({ key: 'saves.cannotSave', values: { cause: 'denied' } });
      expect((await window.ask({ do: 'deleteSlot', slot: 'a' })).reason.key).toBe('saves.deleteFailed');
      await window.get({ do: 'continueSlot', slot: 'a' });
      await window.get({ do: 'toTitle', discard: true });
      await window.get({ do: 'importSave', bytes: OTHER });
      expect(JSON.stringify(window.events)).toContain('saves.writeFailed');
      await window.give(holdSlot({ slot: 5 }));
      expect((await window.ask({ do: 'save' })).reason.values).toEqual({ cause: 'denied' });
      expect(loadGame((await window.get({ do: 'exportSave' })).bytes).game.view('inventory')).toMatchObject({
        held: 5,
      });
    } finally {
      undo();
    }
    await window.get({ do: 'save' });
    expect(heldIn(window.slotFile())).toBe(5);
  },
);
