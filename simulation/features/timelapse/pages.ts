import { z } from 'zod';
import { sumOf } from '#shared/domain/numbers.ts';

/**
 * One day's patches for every frame, in one array of bytes, so that a save has few arrays and packs each only once. A
 * patch follows its frame's number (four bytes), a tag (one) and its length (two).
 */
export const pagesSchema = z.array(
  z.object({
    day: z.int().min(0),
    bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Expected bytes'),
  }),
);
export type Page = z.infer<typeof pagesSchema>[number];

const HEAD = 7;

export const numberOf = (frame: string): number => Number(frame.slice(1));

type Pick = (frame: number, tag: number) => boolean;

/** Each picked entry, head and all. A damaged page ends at the first entry that does not fit. */
function picked({ bytes }: Page, pick: Pick): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries: Uint8Array[] = [];
  for (let at = 0, end; at + HEAD <= bytes.length; at = end) {
    end = at + HEAD + view.getUint16(at + 5);
    if (end <= bytes.length && pick(view.getUint32(at), bytes[at + 4]!)) entries.push(bytes.subarray(at, end));
  }
  return entries;
}

export const patchesOn = (page: Page, pick: Pick): Uint8Array[] =>
  picked(page, pick).map((entry) => entry.subarray(HEAD));

const lengthOf = (parts: readonly Uint8Array[]): number => sumOf(parts, (part) => part.length);

function joined(day: number, parts: readonly Uint8Array[]): Page {
  const bytes = new Uint8Array(lengthOf(parts));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return Object.freeze({ day, bytes });
}

/** The page with only the picked entries: the same page if that is all of them, and none if there are none. */
export function keeping(page: Page, pick: Pick): Page[] {
  const entries = picked(page, pick);
  if (entries.length === 0) return [];
  return [lengthOf(entries) === page.bytes.length ? page : joined(page.day, entries)];
}

let scratch = new Uint8Array(1 << 16);

/** Adds to the day's page, which is the last or a new one. Each patch is copied as `write` gives it. */
export function writeOn(
  pages: readonly Page[],
  day: number,
  write: (add: (frame: number, tag: number, patch: Uint8Array) => void) => void,
): Page[] {
  let end = 0;
  write((frame, tag, patch) => {
    const { length } = patch;
    if (end + HEAD + length > scratch.length) scratch = joined(day, [scratch, scratch]).bytes as typeof scratch;
    for (let byte = 0; byte < 4; byte++) scratch[end + byte] = frame >>> (24 - 8 * byte);
    scratch[end + 4] = tag;
    scratch[end + 5] = length >> 8;
    scratch[end + 6] = length;
    scratch.set(patch, end + HEAD);
    end += HEAD + length;
  });
  const [last, added] = [pages.at(-1), scratch.subarray(0, end)];
  return last?.day === day ? pages.with(-1, joined(day, [last.bytes, added])) : [...pages, joined(day, [added])];
}
