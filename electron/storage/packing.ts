import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { codeOf, Failure } from './failure.ts';

const MOST_UNPACKED_MB = 1024;

export const pack = (bytes: Uint8Array): Uint8Array => deflateRawSync(bytes, { level: 3 });

export type Unpack = (deflated: Uint8Array) => Uint8Array;

/** Everything that one unpacker unpacks counts against one limit, so a small file cannot fill the memory. */
export function unpacker(mostMb = MOST_UNPACKED_MB): Unpack {
  let bytesLeft = mostMb * 1024 * 1024;
  return (deflated) => {
    try {
      const bytes = new Uint8Array(inflateRawSync(deflated, { maxOutputLength: Math.max(1, bytesLeft) }));
      bytesLeft -= bytes.length;
      return bytes;
    } catch (error) {
      throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
        ? new Failure('saves.unpacksTooLarge', { mb: mostMb })
        : new Failure('saves.damaged', undefined, error);
    }
  };
}
