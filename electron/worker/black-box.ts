const BEATS = 0;
const ACCEPTED = 1;
const LINE_BYTES = 2;
const COUNTERS = 3;

/** Three bytes for each unit of the longest command. */
const MOST_LINE_BYTES = 3 * 16_384;

export const newBlackBox = (): SharedArrayBuffer =>
  new SharedArrayBuffer(COUNTERS * Int32Array.BYTES_PER_ELEMENT + MOST_LINE_BYTES);

export type BlackBox = ReturnType<typeof blackBoxIn>;

/** Memory that the worker writes and the host reads, which outlasts a worker that dies or hangs. */
export function blackBoxIn(memory = newBlackBox()) {
  const counters = new Int32Array(memory, 0, COUNTERS);
  const text = Buffer.from(memory, counters.byteLength);
  const beat = (): void => void Atomics.add(counters, BEATS, 1);
  return {
    beat,
    beats: () => Atomics.load(counters, BEATS),
    /** Null between commands. */
    hold(line: string | null): void {
      Atomics.store(counters, LINE_BYTES, text.write(line ?? ''));
      beat();
    },
    held: () => text.toString('utf8', 0, Atomics.load(counters, LINE_BYTES)) || null,
    /** How many commands the game has accepted since its save. */
    count: (accepted: number): void => void Atomics.store(counters, ACCEPTED, accepted),
    counted: () => Atomics.load(counters, ACCEPTED),
  };
}
