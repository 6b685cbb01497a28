import { z } from 'zod';
import { looksSchema, MOST_NAME_UNITS } from '#shared/domain/keeper.ts';
import { postcardSchema } from '#shared/domain/postcard.ts';
import { FORMAT_VERSION, type SaveData, type SaveLabel } from '#shared/protocol/saves.ts';
import { HEADER_WITHIN_BYTES, headerAtStart, readRows, writeRows } from './database.ts';
import { readSaveBytes, readSaveStart } from './disk.ts';
import { Failure, orFail, orNull } from './failure.ts';
import { entriesIn } from './journal.ts';
import { checkUnpackedSize, pack, unpack } from './packing.ts';

/** The last instant that a `Date` can hold. */
const LAST_MS = 8.64e15;

const MOST_OVERHEAD_BYTES = 256;

const versioned = z.object({ formatVersion: z.int() });

const labelSchema = versioned.extend({
  seed: z.number(),
  savedAt: z.int().min(0).max(LAST_MS),
  header: z.object({
    player: z.string().max(MOST_NAME_UNITS),
    looks: looksSchema,
    day: z.int().min(0),
    minute: z.number().min(0),
    cents: z.int(),
    level: z.int(),
    hives: z.int().min(0),
  }),
  postcard: postcardSchema,
});

export interface Save extends SaveLabel {
  data: SaveData;
  /** Packed chunks. */
  journal: Uint8Array[];
}

const parseLabel = (json: string): z.infer<typeof labelSchema> =>
  orFail('saves.damaged', () => {
    const label: unknown = JSON.parse(json);
    // The rest of a newer label may have any shape.
    if (versioned.parse(label).formatVersion > FORMAT_VERSION) throw new Failure('saves.newerLayout');
    return labelSchema.parse(label);
  });

function labelIn(json: string): SaveLabel {
  const { savedAt, header, postcard } = parseLabel(json);
  return { savedAt, header, postcard };
}

/** The simulation never writes to bytes that are in its state, so those that it still holds are packed already. */
const packed = new WeakMap<Uint8Array, Uint8Array>();

function packOnce(bytes: Uint8Array): Uint8Array {
  // Copied, since zlib's result is a view on a larger buffer.
  if (!packed.has(bytes)) packed.set(bytes, new Uint8Array(pack(bytes)));
  return packed.get(bytes)!;
}

/** What was read is written back as it came, unless it was padded out beyond anything that gzip needs. */
function unpackOnce(gzip: Uint8Array): Uint8Array {
  const bytes = unpack(gzip);
  if (gzip.length <= bytes.length + MOST_OVERHEAD_BYTES) packed.set(bytes, gzip);
  return bytes;
}

export function encodeSave({ savedAt, header, postcard, data, journal }: Save): Uint8Array<ArrayBuffer> {
  return writeRows({
    header: JSON.stringify({ formatVersion: data.formatVersion, seed: data.seed, savedAt, header, postcard }),
    slices: Object.entries(data.slices).map(([id, value]) => [id, JSON.stringify(value)]),
    frames: Object.entries(data.blobs).map(([id, bytes]) => [id, packOnce(bytes)]),
    journal,
  });
}

/** Checks the whole file against its checksum, but unpacks nothing. */
export const peekSave = (bytes: Uint8Array): SaveLabel => labelIn(readRows(bytes).header);

/** Takes the same time whatever the file's size, so it misses a change further in. */
export function glanceAtSave(file: string): SaveLabel {
  const { start, size } = readSaveStart(file, HEADER_WITHIN_BYTES);
  const json = headerAtStart(start, size);
  // Only the whole file can say whether a header that looks wrong was altered, or lies further in.
  return (json !== null && orNull(() => labelIn(json))) || peekSave(readSaveBytes(file));
}

/** Checks the container. What the slices and frames hold is for the simulation to judge. */
export function decodeSave(bytes: Uint8Array): Save {
  const rows = readRows(bytes);
  const { formatVersion, seed, ...label } = parseLabel(rows.header);
  checkUnpackedSize([...rows.frames.map(([, gzip]) => gzip), ...rows.journal]);
  const slices = orFail('saves.damaged', () =>
    Object.fromEntries(rows.slices.map(([id, json]): [string, unknown] => [id, JSON.parse(json)])),
  );
  const blobs = Object.fromEntries(rows.frames.map(([id, gzip]) => [id, unpackOnce(gzip)]));
  for (const chunk of rows.journal) entriesIn(chunk);
  return { ...label, data: { formatVersion, seed, slices, blobs }, journal: rows.journal };
}
