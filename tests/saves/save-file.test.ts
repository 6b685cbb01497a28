import { deflateRawSync, inflateRawSync } from 'node:zlib';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRows, writeRows } from '#electron/storage/database.ts';
import { orNull } from '#electron/storage/failure.ts';
import { chunksOf, entriesIn, journalOf, lineOf, record } from '#electron/storage/journal.ts';
import { unpacker } from '#electron/storage/packing.ts';
import { decodeSave, encodeSave } from '#electron/storage/save-file.ts';
import { gameBytes, beginGame, loadGame } from '#electron/worker/played-game.ts';
import { MOST_SAVE_BYTES } from '#shared/protocol/save-files.ts';
import { refusal, smallSave } from './small-save.ts';

const BYTES = encodeSave(smallSave(3));

function edited(sql: string): Uint8Array {
  const db = new Database(Buffer.from(BYTES));
  return db.exec(sql).serialize();
}

test('a save comes back as it was written, whatever the player is called', () => {
  const save = smallSave(3);
  save.header.player = `Zoë "'; DROP TABLE slices; -- <b>🐝`;
  expect(decodeSave(encodeSave(save))).toEqual(save);
});

test('no flipped bit loads as a different game', async () => {
  const whole = decodeSave(BYTES);
  // Most of so small a file is empty pages, so the flips are aimed at the bytes that hold something.
  const used = [...BYTES.keys()].filter((at) => BYTES[at] !== 0);
  let refused = 0;
  await fc.assert(
    fc.property(fc.constantFrom(...used), fc.nat(7), (at, bit) => {
      const save = orNull(() => decodeSave(BYTES.with(at, BYTES[at] ^ (1 << bit))));
      if (save) expect(save).toEqual(whole);
      else refused++;
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(refused).toBeGreaterThan(500);
});

test.each([
  ['an empty file', new Uint8Array(), 'saves.notASave'],
  ['text', Buffer.from('Dear Bob, '.repeat(40)), 'saves.notASave'],
  ["another program's database", edited('PRAGMA application_id = 7'), 'saves.notASave'],
  ['half a save', BYTES.slice(0, BYTES.length / 2), 'saves.damaged'],
  ['an edited slice', edited(`UPDATE slices SET json = '{"cents":1}'`), 'saves.damaged'],
  ['an edited header', edited(`UPDATE header SET json = replace(json, 'Kid', 'Bob')`), 'saves.damaged'],
  ['a lost frame', edited('DELETE FROM frames'), 'saves.damaged'],
  ['a lost journal', edited('DELETE FROM journal'), 'saves.damaged'],
  [
    'a view that would never end',
    edited(`DROP TABLE journal;
      CREATE VIEW journal AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i AS rowid FROM n`),
    'saves.damaged',
  ],
  ['tables from a later version', edited('PRAGMA user_version = 2'), 'saves.newerLayout'],
])('%s is refused with its reason', (_name, bytes, key) => {
  expect(refusal(() => decodeSave(bytes)).key).toBe(key);
});

test.each([
  ['header', { header: '{"seed":1}' }],
  ['slice', { slices: [['wallet', '{']] }],
  ['frame', { frames: [['1', Buffer.from('not deflated')]] }],
  ['journal', { journal: [deflateRawSync('[["stranger","x",1]]')] }],
])('a malformed %s is refused even under a true checksum', (_name, change) => {
  expect(refusal(() => decodeSave(writeRows({ ...readRows(BYTES), ...change }))).key).toBe('saves.damaged');
});

test('the size limits are stated, and count every frame together', () => {
  expect(refusal(() => decodeSave(new Uint8Array(MOST_SAVE_BYTES + 1))).values).toEqual({ mb: 256 });
  const save = smallSave(0);
  save.data.blobs = { a: new Uint8Array(600_000), b: new Uint8Array(600_000) };
  expect(decodeSave(encodeSave(save), unpacker(2)).data.blobs.b).toHaveLength(600_000);
  expect(refusal(() => decodeSave(encodeSave(save), unpacker(1)))).toEqual({
    key: 'saves.unpacksTooLarge',
    values: { mb: 1 },
  });
});

test('a long journal keeps its order, and a full chunk is never packed again', () => {
  const journal = journalOf([]);
  const steps = Array.from({ length: 10_000 }, (_, x) => x);
  for (const x of steps) record(journal, lineOf({ id: 'world.step', input: x }, 'player'));
  const chunks = chunksOf(journal);
  expect(chunks.flatMap((chunk) => entriesIn(chunk, unpacker())).map(([, , x]) => x)).toEqual(steps);
  expect(chunksOf(journal).map((chunk, i) => chunk === chunks[i])).toEqual([true, true, false]);
});

test('the first save after a load writes the frames as they were read, without packing them again', () => {
  const rows = readRows(gameBytes(beginGame(1)));
  // The game packs at another level, so packing afresh would give other bytes.
  const frames = rows.frames.map(([id, bytes]): [string, Uint8Array] => [
    id,
    deflateRawSync(inflateRawSync(bytes), { level: 9 }),
  ]);
  const asText = (all: typeof frames) =>
    all
      .map(([id, bytes]) => id + Buffer.from(bytes).toString('hex'))
      .toSorted()
      .join();
  expect(asText(frames) === asText(rows.frames)).toBe(false);
  const again = readRows(gameBytes(loadGame(writeRows({ ...rows, frames }))));
  expect(asText(again.frames) === asText(frames)).toBe(true);
});
