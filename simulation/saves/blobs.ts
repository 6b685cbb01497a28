import { concatBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { damaged } from './error.ts';

type Blobs = Record<string, Uint8Array>;

/** No slice comes near this; a file that does is refused before it can exhaust the stack. */
const DEEPEST = 32;

const placeholder = z.object({ $bytes: z.tuple([z.string(), z.int().min(0), z.int().min(0)]) });

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/**
 * Copies a value as JSON, moving its byte arrays into `blobs`. The arrays of one object, which is to say the planes of
 * one frame, share a blob named by its path.
 */
export function liftBytes(value: unknown, path: string, blobs: Blobs): unknown {
  if (Array.isArray(value)) return value.map((entry, i) => liftBytes(entry, `${path}/${i}`, blobs));
  if (!isObject(value)) return value;
  const planes: Uint8Array[] = [];
  let offset = 0;
  const entries = Object.entries(value).map(([name, member]) => {
    if (!(member instanceof Uint8Array)) return [name, liftBytes(member, `${path}/${name}`, blobs)];
    planes.push(member);
    offset += member.length;
    return [name, { $bytes: [path, offset - member.length, member.length] }];
  });
  // A lone array is handed over as it is, so that storage can tell by identity that a frame has not changed.
  if (planes.length > 0) blobs[path] = planes.length === 1 ? planes[0]! : concatBytes(...planes);
  return Object.fromEntries(entries);
}

/** A `Buffer` slices without copying, and cells are read four at a time, so only a plain, aligned array will do. */
const isPlain = (blob: Uint8Array): boolean => blob.constructor === Uint8Array && blob.byteOffset === 0;

/** Undoes `liftBytes`. With `adopt`, a lone array is taken as it is, so that storage still knows it at the next save. */
export function restoreBytes(slices: unknown, blobs: Blobs, { adopt = false } = {}): unknown {
  let unclaimed = Object.values(blobs).reduce((sum, blob) => sum + blob.length, 0);
  const restore = (value: unknown, depth: number): unknown => {
    if (!isObject(value)) return value;
    if (depth > DEEPEST) throw damaged('its data is nested too deeply');
    if (Array.isArray(value)) return value.map((entry) => restore(entry, depth + 1));
    if (!('$bytes' in value)) {
      return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, restore(member, depth + 1)]));
    }
    const [name = '', offset = 0, length = 0] = placeholder.safeParse(value).data?.$bytes ?? [];
    const blob = Object.hasOwn(blobs, name) ? blobs[name] : undefined;
    unclaimed -= length;
    if (!blob || offset + length > blob.length || unclaimed < 0) throw damaged(`the cells of "${name}" are missing`);
    if (adopt && length === blob.length && isPlain(blob)) return blob;
    return new Uint8Array(blob.subarray(offset, offset + length));
  };
  return restore(slices, 0);
}
