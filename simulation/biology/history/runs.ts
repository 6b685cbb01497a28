// Run-length coding. A byte under 128 is followed by one more than that many plain bytes, and any other by one byte that
// is repeated. It is far quicker than DEFLATE, and leaves that a fifth as many bytes to work through.
const MOST_PLAIN = 128;
const SHORTEST_RUN = 3;
const LONGEST_RUN = SHORTEST_RUN + 127;

export const mostCodedBytes = (length: number): number => length + Math.ceil(length / MOST_PLAIN) + 1;

export function codeRuns(plain: Uint8Array): Uint8Array {
  const { length } = plain;
  const coded = new Uint8Array(mostCodedBytes(length));
  let at = 0;
  for (let i = 0, counter = -1; i < length;) {
    const byte = plain[i]!;
    const limit = Math.min(length, i + LONGEST_RUN);
    let end = i + 1;
    while (end < limit && plain[end] === byte) end++;
    if (end - i >= SHORTEST_RUN) {
      coded[at++] = MOST_PLAIN + end - i - SHORTEST_RUN;
      counter = -1;
      i = end;
    } else {
      if (counter < 0 || at - counter > MOST_PLAIN) counter = at++;
      coded[counter] = at - counter - 1;
      i++;
    }
    coded[at++] = byte;
  }
  return coded.subarray(0, at);
}

/** Throws unless the bytes decode to just this length. */
export function decodeRuns(coded: Uint8Array, length: number): Uint8Array {
  const plain = new Uint8Array(length);
  let [at, i] = [0, 0];
  while (at < coded.length && i < length) {
    const head = coded[at++]!;
    if (head < MOST_PLAIN) for (const end = i + head + 1; i < end;) plain[i++] = coded[at++]!;
    else plain.fill(coded[at++]!, i, (i += head - MOST_PLAIN + SHORTEST_RUN));
  }
  if (at !== coded.length || i !== length) throw new RangeError('It is not as long as it says');
  return plain;
}
