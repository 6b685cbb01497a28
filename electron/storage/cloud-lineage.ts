import { isDeepStrictEqual } from 'node:util';
import { unpack } from './packing.ts';
import { decodeSave } from './save-file.ts';

/** Chunks end wherever a game happened to be loaded, so they are compared as one run of commands. */
function commandsIn(chunks: Uint8Array[]): Buffer {
  return Buffer.concat(chunks.flatMap((chunk) => [unpack(chunk).subarray(1, -1), Buffer.from(',')]));
}

/**
 * How one save stands to another, by the commands that led to each. It is `ahead` if it holds all of the other's play,
 * and `behind` if the other holds all of its own and more.
 */
export function lineage(bytes: Uint8Array, otherBytes: Uint8Array): 'ahead' | 'behind' | 'forked' {
  const [save, other] = [decodeSave(bytes), decodeSave(otherBytes)];
  if (save.data.seed !== other.data.seed) return 'forked';
  const [played, otherPlayed] = [commandsIn(save.journal), commandsIn(other.journal)];
  if (played.equals(otherPlayed)) return isDeepStrictEqual(save.data, other.data) ? 'ahead' : 'forked';
  const shared = Math.min(played.length, otherPlayed.length);
  // A save with no journal was assembled and not played, so nothing shows where it came from.
  if (shared === 0 || !played.subarray(0, shared).equals(otherPlayed.subarray(0, shared))) return 'forked';
  return played.length > shared ? 'ahead' : 'behind';
}
