import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { codeOf, Failure } from './failure.ts';

export const MOST_UNPACKED_MB = 1024;

// Frames are copied on write, so one that is the same array as at the last save need not be packed again.
const packed = new WeakMap<Uint8Array, Uint8Array>();

export function pack(bytes: Uint8Array): Uint8Array {
  // zlib answers with a window on a larger buffer, which would be kept alive whole.
  const result = packed.get(bytes) ?? new Uint8Array(deflateRawSync(bytes, { level: 3 }));
  packed.set(bytes, result);
  return result;
}

export type Unpack = (deflated: Uint8Array) => Uint8Array;

/** Everything that one unpacker unpacks counts against one limit, so a small file cannot fill the memory. */
export function unpacker(mostMb = MOST_UNPACKED_MB): Unpack {
  let bytesLeft = mostMb * 1024 * 1024;
  return (deflated) => {
    try {
      const bytes = new Uint8Array(inflateRawSync(deflated, { maxOutputLength: Math.max(1, bytesLeft) }));
      bytesLeft -= bytes.length;
      packed.set(bytes, deflated);
      return bytes;
    } catch (error) {
      throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
        ? new Failure('saves.unpacksTooLarge', { mb: mostMb })
        : new Failure('saves.damaged', undefined, error);
    }
  };
}
