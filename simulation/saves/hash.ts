import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { State } from '../kernel/rules.ts';

/** Equal states have equal hashes, whatever the order in which their members were made. */
export function hashOf(state: State): string {
  const hash = sha256.create();
  const text = JSON.stringify(state, (_name, value: unknown) => {
    if (value instanceof Uint8Array) {
      hash.update(value);
      return value.length;
    }
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });
  return bytesToHex(hash.update(utf8ToBytes(text)).digest());
}
