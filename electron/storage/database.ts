import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import Database from 'better-sqlite3';
import { z } from 'zod';
import { MOST_SAVE_BYTES, MOST_SAVE_MB } from '#shared/protocol/save-files.ts';
import { Failure, orFail, orNull } from './failure.ts';

/** "SmHy". */
const APPLICATION_ID = 0x536d4879;

/** The version of these tables. What is in them has its own, which the simulation migrates. */
const LAYOUT = 1;

/** How every SQLite file begins, and where its first 100 bytes keep each number. */
const MAGIC = Buffer.from('SQLite format 3\0');
const AT = { pageSize: 16, pages: 28, layout: 60, applicationId: 68, end: 100 };

/** The header is written first, so it lies in the first few pages. */
export const HEADER_WITHIN_BYTES = 64 * 1024;

const TABLES = [
  'CREATE TABLE header (json TEXT NOT NULL, checksum TEXT NOT NULL) STRICT',
  'CREATE TABLE slices (id TEXT NOT NULL UNIQUE, json TEXT NOT NULL) STRICT',
  'CREATE TABLE frames (id TEXT NOT NULL UNIQUE, gzip BLOB NOT NULL) STRICT',
  'CREATE TABLE journal (gzip BLOB NOT NULL) STRICT',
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

/** Names what is wrong with a file of `size` bytes, as far as its first hundred can tell. */
function checkStart(start: Buffer, size: number): void {
  if (size === 0) throw new Failure('saves.empty');
  if (size > MOST_SAVE_BYTES) throw new Failure('saves.tooLarge', { mb: MOST_SAVE_MB });
  if (!start.subarray(0, MAGIC.length).equals(MAGIC.subarray(0, size))) throw new Failure('saves.notASave');
  if (size < AT.end) throw new Failure('saves.truncated');
  if (start.readUInt32BE(AT.applicationId) !== APPLICATION_ID) throw new Failure('saves.notASave');
  if (start.readUInt32BE(AT.layout) > LAYOUT) throw new Failure('saves.newerLayout');
  const pageSize = start.readUInt16BE(AT.pageSize);
  const written = (pageSize === 1 ? 65_536 : pageSize) * start.readUInt32BE(AT.pages);
  if (size !== written) throw new Failure(size < written ? 'saves.truncated' : 'saves.altered');
}

const column = (db: Database.Database, sql: string): unknown[] => db.prepare(sql).pluck().all();

/** SQLite is given a read-only copy in memory, so looking at a file cannot change it or leave anything beside it. */
const withCopy = <Value>(file: Buffer, read: (db: Database.Database) => Value): Value =>
  orFail('saves.altered', () => {
    const db = new Database(file, { readonly: true });
    try {
      // Any other schema could hold a view or a generated column, whose SQL would run when it was read.
      const schema = column(db, 'SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY rowid');
      if (!isDeepStrictEqual(schema, TABLES)) throw new Failure('saves.altered');
      return read(db);
    } finally {
      db.close();
    }
  });

function checkedRows(db: Database.Database): Rows {
  const table = (name: string): unknown[] => db.prepare(`SELECT * FROM ${name} ORDER BY rowid`).raw().all();
  if (!isDeepStrictEqual(column(db, 'PRAGMA quick_check'), ['ok'])) throw new Failure('saves.altered');
  const rows = rowsSchema.parse({
    header: column(db, 'SELECT json FROM header')[0],
    slices: table('slices'),
    frames: table('frames'),
    journal: table('journal').flat(),
  });
  const written = column(db, 'SELECT checksum FROM header');
  if (!isDeepStrictEqual(written, [checksumOf(rows)])) throw new Failure('saves.altered');
  return rows;
}

export function readRows(bytes: Uint8Array): Rows {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  checkStart(file, file.length);
  return withCopy(file, checkedRows);
}

/** The header's JSON, unchecked, from the start of a file of `size` bytes. Null if it cannot be read from there. */
export function headerAtStart(start: Uint8Array, size: number): string | null {
  const pages = Buffer.from(start);
  checkStart(pages, size);
  // Given no count of pages, SQLite takes those that it has for the whole.
  pages.writeUInt32BE(0, AT.pages);
  return orNull(() => withCopy(pages, (db) => z.string().parse(column(db, 'SELECT json FROM header LIMIT 1')[0])));
}
