import { z } from 'zod';
import { looksSchema, MOST_NAME_UNITS } from '#shared/domain/keeper.ts';
import type { SaveData, SaveHeader } from '#shared/protocol/saves.ts';
import { readRows, writeRows } from './database.ts';
import { orFail } from './failure.ts';
import { entriesIn } from './journal.ts';
import { pack, unpacker, type Unpack } from './packing.ts';

/** The last instant that a `Date` can hold. */
const LAST_MS = 8.64e15;

const MOST_OVERHEAD_BYTES = 256;

const labelSchema = z.object({
  formatVersion: z.int(),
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
});

export interface Save {
  /** Milliseconds since 1970. */
  savedAt: number;
  header: SaveHeader;
  data: SaveData;
  /** Packed chunks. */
  journal: Uint8Array[];
}

const parseLabel = (json: string): z.infer<typeof labelSchema> =>
  orFail('saves.damaged', () => labelSchema.parse(JSON.parse(json)));

/** The simulation never writes to bytes that are in its state, so those that it still holds are packed already. */
const packed = new WeakMap<Uint8Array, Uint8Array>();

function packOnce(bytes: Uint8Array): Uint8Array {
  // Copied, since zlib's result is a view on a larger buffer.
  if (!packed.has(bytes)) packed.set(bytes, new Uint8Array(pack(bytes)));
  return packed.get(bytes)!;
}

/** What was read is written back as it came, unless it was padded out beyond anything that DEFLATE needs. */
function unpackOnce(deflated: Uint8Array, unpack: Unpack): Uint8Array {
  const bytes = unpack(deflated);
  if (deflated.length <= bytes.length + MOST_OVERHEAD_BYTES) packed.set(bytes, deflated);
  return bytes;
}

export function encodeSave({ savedAt, header, data, journal }: Save): Uint8Array<ArrayBuffer> {
  return writeRows({
    header: JSON.stringify({ formatVersion: data.formatVersion, seed: data.seed, savedAt, header }),
    slices: Object.entries(data.slices).map(([id, value]) => [id, JSON.stringify(value)]),
    frames: Object.entries(data.blobs).map(([id, bytes]) => [id, packOnce(bytes)]),
    journal,
  });
}

/** Checks the whole file against its checksum, but unpacks nothing. */
export function peekSave(bytes: Uint8Array): Pick<Save, 'savedAt' | 'header'> {
  const { savedAt, header } = parseLabel(readRows(bytes).header);
  return { savedAt, header };
}

/** Checks the container. What the slices and frames hold is for the simulation to judge. */
export function decodeSave(bytes: Uint8Array, unpack = unpacker()): Save {
  const rows = readRows(bytes);
  const { formatVersion, seed, savedAt, header } = parseLabel(rows.header);
  const slices = orFail('saves.damaged', () =>
    Object.fromEntries(rows.slices.map(([id, json]): [string, unknown] => [id, JSON.parse(json)])),
  );
  const blobs = Object.fromEntries(rows.frames.map(([id, deflated]) => [id, unpackOnce(deflated, unpack)]));
  for (const chunk of rows.journal) entriesIn(chunk, unpack);
  return { savedAt, header, data: { formatVersion, seed, slices, blobs }, journal: rows.journal };
}
