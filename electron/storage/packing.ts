import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { Failure, orFail } from './failure.ts';

const MOST_UNPACKED_MB = 1024;

export const pack = (bytes: Uint8Array): Uint8Array => gzipSync(bytes, { level: 3 });

/** gzip ends with the size of what it holds. */
const declaredSize = ({ buffer, byteOffset, length }: Uint8Array): number =>
  length < 4 ? 0 : new DataView(buffer, byteOffset, length).getUint32(length - 4, true);

/** Judges by declared sizes, before anything is unpacked. `unpack` holds each piece to what it declared. */
export function checkUnpackedSize(pieces: readonly Uint8Array[]): void {
  if (pieces.reduce((sum, piece) => sum + declaredSize(piece), 0) > MOST_UNPACKED_MB * 1024 * 1024) {
    throw new Failure('saves.unpacksTooLarge', { mb: MOST_UNPACKED_MB });
  }
}

export function unpack(packed: Uint8Array): Uint8Array {
  const size = declaredSize(packed);
  // With room for the whole and a byte over, zlib fills one buffer and nothing is copied.
  const chunkSize = Math.max(constants.Z_MIN_CHUNK, size + 1);
  const bytes = orFail('saves.damaged', () => gunzipSync(packed, { chunkSize, maxOutputLength: Math.max(1, size) }));
  return bytes.byteOffset === 0 && bytes.buffer.byteLength === chunkSize
    ? new Uint8Array(bytes.buffer, 0, bytes.length)
    : new Uint8Array(bytes);
}
