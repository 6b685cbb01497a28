import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import Database from 'better-sqlite3';
import { z } from 'zod';
import { MOST_SAVE_BYTES, MOST_SAVE_MB } from '#shared/protocol/save-files.ts';
import { Failure, orFail } from './failure.ts';

/** "SmHy", which SQLite keeps at byte 68 of the file. */
const APPLICATION_ID = 0x536d4879;
const APPLICATION_ID_AT = 68;

/** The version of these tables. What is in them has its own, which the simulation migrates. */
const LAYOUT = 1;

const TABLES = [
  'CREATE TABLE header (json TEXT NOT NULL, checksum TEXT NOT NULL) STRICT',
  'CREATE TABLE slices (id TEXT NOT NULL UNIQUE, json TEXT NOT NULL) STRICT',
  'CREATE TABLE frames (id TEXT NOT NULL UNIQUE, deflated BLOB NOT NULL) STRICT',
  'CREATE TABLE journal (deflated BLOB NOT NULL) STRICT',
];

const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const rowsSchema = z.object({
  header: z.string(),
  slices: z.array(z.tuple([z.string(), z.string()])),
  frames: z.array(z.tuple([z.string(), bytesSchema])),
  journal: z.array(bytesSchema),
});

export type Rows = z.infer<typeof rowsSchema>;

function checksumOf({ header, slices, frames, journal }: Rows): string {
  const hash = createHash('sha256').update(`${slices.length},${frames.length},${journal.length}`);
  for (const field of [header, ...slices.flat(), ...frames.flat(), ...journal]) {
    hash.update(`,${Buffer.byteLength(field)}:`).update(field);
  }
  return hash.digest('hex');
}

export function writeRows(rows: Rows): Uint8Array<ArrayBuffer> {
  const db = new Database(':memory:');
  const insert = (sql: string, values: unknown[][]): void => {
    const statement = db.prepare(sql);
    for (const row of values) statement.run(...row);
  };
  try {
    db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${LAYOUT}; ${TABLES.join(';')}; BEGIN`);
    insert('INSERT INTO header VALUES (?, ?)', [[rows.header, checksumOf(rows)]]);
    insert('INSERT INTO slices VALUES (?, ?)', rows.slices);
    insert('INSERT INTO frames VALUES (?, ?)', rows.frames);
    insert(
      'INSERT INTO journal VALUES (?)',
      rows.journal.map((chunk) => [chunk]),
    );
    return new Uint8Array(db.exec('COMMIT').serialize());
  } finally {
    db.close();
  }
}

function checkedRows(db: Database.Database): Rows {
  const column = (sql: string): unknown[] => db.prepare(sql).pluck().all();
  const table = (name: string): unknown[] => db.prepare(`SELECT * FROM ${name} ORDER BY rowid`).raw().all();
  if (Number(db.pragma('user_version', { simple: true })) > LAYOUT) throw new Failure('saves.newerLayout');
  // Any other schema could hold a view or a generated column, whose SQL would run when it was read.
  const schema = column('SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY rowid');
  if (!isDeepStrictEqual(schema, TABLES) || !isDeepStrictEqual(column('PRAGMA quick_check'), ['ok'])) {
    throw new Failure('saves.damaged');
  }
  const rows = rowsSchema.parse({
    header: column('SELECT json FROM header')[0],
    slices: table('slices'),
    frames: table('frames'),
    journal: table('journal').flat(),
  });
  if (!isDeepStrictEqual(column('SELECT checksum FROM header'), [checksumOf(rows)])) throw new Failure('saves.damaged');
  return rows;
}

/** SQLite is given a read-only copy in memory, so looking at a file cannot change it or leave anything beside it. */
export function readRows(bytes: Uint8Array): Rows {
  if (bytes.length > MOST_SAVE_BYTES) throw new Failure('saves.tooLarge', { mb: MOST_SAVE_MB });
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length < APPLICATION_ID_AT + 4 || file.readUInt32BE(APPLICATION_ID_AT) !== APPLICATION_ID) {
    throw new Failure('saves.notASave');
  }
  return orFail('saves.damaged', () => {
    const db = new Database(file, { readonly: true });
    try {
      return checkedRows(db);
    } finally {
      db.close();
    }
  });
}
