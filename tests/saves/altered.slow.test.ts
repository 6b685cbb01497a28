import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Failure } from '#electron/storage/failure.ts';
import { beginGame, gameBytes, give, loadGame } from '#electron/worker/played-game.ts';
import { tick } from '#shared/contracts/clock.ts';

const played = beginGame(1);
for (let minute = 0; minute < 30; minute++) give(played, tick({}), 'host');
const BYTES = Buffer.from(gameBytes(played));

type Change = (bytes: Buffer) => Buffer;

/** Aimed at the bytes that hold something, and at the file's first hundred, which say what it is. */
const used = [...BYTES.keys()].filter((at) => BYTES[at] !== 0);
const place = fc.noBias(
  fc.oneof({ arbitrary: fc.nat(99), weight: 1 }, { arbitrary: fc.nat(used.length - 1).map((i) => used[i]), weight: 4 }),
);
const junk = fc.uint8Array({ minLength: 1, maxLength: 64 });

const SQL = [
  `UPDATE slices SET json = replace(json, '50000', '99999')`,
  `UPDATE header SET json = replace(json, '"seed":1', '"seed":2')`,
  'UPDATE frames SET gzip = (SELECT gzip FROM frames ORDER BY length(gzip) LIMIT 1)',
  `UPDATE slices SET id = id || 'x' WHERE rowid = 3`,
  'DELETE FROM slices WHERE rowid = 2',
  'DELETE FROM header',
  'INSERT INTO header SELECT * FROM header',
  'INSERT INTO journal SELECT * FROM journal',
  'CREATE TABLE notes (text)',
  'VACUUM',
];

function edited(bytes: Buffer, sql: string): Buffer {
  const db = new Database(bytes);
  const after = db.exec(sql).serialize();
  db.close();
  return after;
}

const spliced = (bytes: Buffer, at: number, dropped: number, added: Uint8Array): Buffer =>
  Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + dropped)]);

const change = fc.oneof(
  fc.tuple(place, fc.nat(7)).map(
    ([at, bit]): Change =>
      (b) =>
        spliced(b, at, 1, Uint8Array.of(b[at] ^ (1 << bit))),
  ),
  fc.tuple(place, junk).map(
    ([at, added]): Change =>
      (b) =>
        spliced(b, at, added.length, added),
  ),
  fc.tuple(place, fc.nat(64), junk).map(
    ([at, dropped, added]): Change =>
      (b) =>
        spliced(b, at, dropped, added),
  ),
  fc.tuple(place, place).map(
    ([to, from]): Change =>
      (b) =>
        spliced(b, to, 4096, b.subarray(from, from + 4096)),
  ),
  place.map(
    (at): Change =>
      (b) =>
        Buffer.from(b).fill(0, at, Math.min(b.length, at + 4096)),
  ),
  place.map(
    (at): Change =>
      (b) =>
        b.subarray(0, at),
  ),
  fc.constantFrom(...SQL).map(
    (sql): Change =>
      (b) =>
        edited(b, sql),
  ),
);

test('an altered save is refused with a cause, or loads as exactly the game that was saved', async () => {
  const seen = new Set<string>();
  const outcomeOf = (bytes: Buffer): string => {
    try {
      return loadGame(bytes).game.stateHash();
    } catch (error) {
      if (error instanceof Failure) return error.reason.key;
      throw error;
    }
  };
  const causes = ['empty', 'notASave', 'truncated', 'altered', 'newerLayout'].map((cause) => `saves.${cause}`);
  const allowed = [played.game.stateHash(), ...causes];
  await fc.assert(
    fc.property(change, (alter) => {
      const outcome = outcomeOf(alter(BYTES));
      expect(allowed).toContain(outcome);
      seen.add(outcome);
    }),
    { seed: 1, numRuns: 1500, examples: [[(bytes) => bytes.subarray(0, 0)]] },
  );
  expect(seen).toEqual(new Set(allowed));
});
