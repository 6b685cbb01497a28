import { decode, Encoder } from '@msgpack/msgpack';
import { deflateSync, inflateSync } from 'fflate/browser';
import { codeRuns, decodeRuns, mostCodedBytes } from './runs.ts';

/** A hive of eight deeps takes a little over 2 MB. */
const MOST_BYTES = 4_000_000;
const LENGTH_BYTES = 4;

/** Keys are sorted, so that a hive packs to the same bytes whether or not it has been through a save. */
const encoder = new Encoder({ ignoreUndefined: true, sortKeys: true });

export const encode = (value: unknown): Uint8Array => encoder.encode(value);

/** MessagePack, run-length coded and deflated, behind its length. */
export function pack(value: unknown): Uint8Array {
  const plain = encoder.encodeSharedRef(value);
  const deflated = deflateSync(codeRuns(plain), { level: 1, mem: 2 });
  const packed = new Uint8Array(LENGTH_BYTES + deflated.length);
  new DataView(packed.buffer).setUint32(0, plain.length);
  packed.set(deflated, LENGTH_BYTES);
  return packed;
}

/** Throws on bytes that `pack` did not make, and never unpacks more than a hive could fill. */
export function unpack(packed: Uint8Array): unknown {
  const length = new DataView(packed.buffer, packed.byteOffset, packed.length).getUint32(0);
  if (length > MOST_BYTES) throw new RangeError('It is too large to be part of a history');
  const coded = inflateSync(packed.subarray(LENGTH_BYTES), { out: new Uint8Array(mostCodedBytes(length)) });
  return decode(decodeRuns(coded, length));
}
