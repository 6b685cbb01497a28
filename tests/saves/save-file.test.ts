import { gunzipSync, gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readRows, writeRows } from '#electron/storage/database.ts';
import { chunksOf, entriesIn, journalOf, lineOf, record } from '#electron/storage/journal.ts';
import { decodeSave, encodeSave } from '#electron/storage/save-file.ts';
import { gameBytes, beginGame, loadGame } from '#electron/worker/played-game.ts';
import { MOST_SAVE_BYTES } from '#shared/protocol/save-files.ts';
import { FORMAT_VERSION } from '#shared/protocol/saves.ts';
import { MIGRATIONS } from '#simulation/saves/migrations/index.ts';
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

test('every earlier format has its migration', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test.each([
  ['an empty file', new Uint8Array(), 'saves.empty'],
  ['text', Buffer.from('Dear Bob, '.repeat(40)), 'saves.notASave'],
  ["another program's database", edited('PRAGMA application_id = 7'), 'saves.notASave'],
  ['half a save', BYTES.slice(0, BYTES.length / 2), 'saves.truncated'],
  ['the first bytes of a save', BYTES.slice(0, 9), 'saves.truncated'],
  ['a save with more added', Buffer.concat([BYTES, BYTES]), 'saves.altered'],
  ['an edited slice', edited(`UPDATE slices SET json = '{"cents":1}'`), 'saves.altered'],
  ['an edited header', edited(`UPDATE header SET json = replace(json, 'Kid', 'Bob')`), 'saves.altered'],
  ['a lost frame', edited('DELETE FROM frames'), 'saves.altered'],
  ['a lost journal', edited('DELETE FROM journal'), 'saves.altered'],
  [
    'a view that would never end',
    edited(`DROP TABLE journal;
      CREATE VIEW journal AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i AS rowid FROM n`),
    'saves.altered',
  ],
  ['tables from a later version', edited('PRAGMA user_version = 2'), 'saves.newerLayout'],
  ['a later format', writeRows({ ...readRows(BYTES), header: '{"formatVersion":99}' }), 'saves.newerLayout'],
])('%s is refused with its reason', (_name, bytes, key) => {
  expect(refusal(() => decodeSave(bytes)).key).toBe(key);
});

test.each([
  ['header', { header: '{"seed":1}' }],
  ['slice', { slices: [['wallet', '{']] }],
  ['frame', { frames: [['1', Buffer.from('not packed\0\0\0\0')]] }],
  ['journal', { journal: [gzipSync('[["stranger","x",1]]')] }],
])('a malformed %s is refused even under a true checksum', (_name, change) => {
  expect(refusal(() => decodeSave(writeRows({ ...readRows(BYTES), ...change }))).key).toBe('saves.damaged');
});

test('the size limits are stated, and count every frame together', () => {
  expect(refusal(() => decodeSave(new Uint8Array(MOST_SAVE_BYTES + 1))).values).toEqual({ mb: 256 });
  const mb = gzipSync(new Uint8Array(2 ** 20));
  const frames = Array.from({ length: 1024 }, (_, i): [string, Uint8Array] => [`${i}`, mb]);
  // The first would be called damaged if it were unpacked, so this shows that nothing was.
  frames[0][1] = mb.with(0, 0);
  expect(refusal(() => decodeSave(writeRows({ ...readRows(BYTES), frames })))).toEqual({
    key: 'saves.unpacksTooLarge',
    values: { mb: 1024 },
  });
});

test('a frame that holds more than it declares is refused as soon as it passes that', () => {
  const liar = gzipSync(new Uint8Array(2 ** 22));
  liar.writeUInt32LE(100, liar.length - 4);
  expect(() => decodeSave(writeRows({ ...readRows(BYTES), frames: [['1', liar]] }))).toThrow(
    expect.objectContaining({
      reason: { key: 'saves.damaged', values: { cause: 'other' } },
      cause: expect.objectContaining({ code: 'ERR_BUFFER_TOO_LARGE' }),
    }),
  );
});

test('a long journal keeps its order, and a full chunk is never packed again', () => {
  const journal = journalOf([]);
  const steps = Array.from({ length: 10_000 }, (_, x) => x);
  for (const x of steps) record(journal, lineOf({ id: 'world.step', input: x }, 'player'));
  const chunks = chunksOf(journal);
  expect(chunks.flatMap((chunk) => entriesIn(chunk)).map(([, , x]) => x)).toEqual(steps);
  expect(chunksOf(journal).map((chunk, i) => chunk === chunks[i])).toEqual([true, true, false]);
});

test('the first save after a load writes the frames as they were read, without packing them again', () => {
  const rows = readRows(gameBytes(beginGame(1)));
  // The game packs at another level, so packing afresh would give other bytes.
  const frames = rows.frames.map(([id, bytes]): [string, Uint8Array] => [
    id,
    gzipSync(gunzipSync(bytes), { level: 9 }),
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
