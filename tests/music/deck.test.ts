import { afterEach, expect, test, vi } from 'vitest';
import { createDeck } from '#renderer/audio/deck.ts';

afterEach(() => vi.unstubAllGlobals());

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A deck whose recordings are just their names, and whose fades end when the test says so. */
function deck() {
  const loaded: string[] = [];
  const sources: Source[] = [];
  class Node extends EventTarget {
    gain = { setValueCurveAtTime() {} };
    connect = (next: unknown) => next;
    disconnect() {}
  }
  class Source extends Node {
    buffer: string | null;
    stopping = false;
    constructor(_: unknown, { buffer }: { buffer: string }) {
      super();
      this.buffer = buffer;
    }
    start = () => sources.push(this);
    stop = () => (this.stopping = true);
  }
  vi.stubGlobal('GainNode', Node).stubGlobal('AudioBufferSourceNode', Source);
  const play = createDeck({ currentTime: 0 } as any, {} as any, async (name: string) => {
    loaded.push(name);
    return name === 'damaged' ? undefined : (name as any);
  });
  return {
    loaded,
    held: () => sources.flatMap(({ buffer }) => buffer ?? []),
    ask: async (...names: (string | null)[]) => {
      for (const name of names) play(name);
      await settle();
    },
    endFade: async () => {
      for (const source of sources) if (source.stopping) source.dispatchEvent(new Event('ended'));
      await settle();
    },
  };
}

test('quick changes wait for the crossfade, skip to the last, and hold two recordings at most', async () => {
  const { ask, endFade, held, loaded } = deck();
  for (const name of ['a', 'a', 'b', 'c', 'd']) await ask(name);
  expect(held()).toEqual(['a', 'b']);
  await endFade();
  expect(held()).toEqual(['b', 'd']);
  await endFade();
  expect(held()).toEqual(['d']);
  expect(loaded).toEqual(['a', 'b', 'd']);
});

test('a recording that is no longer wanted once it has loaded is not played', async () => {
  const { ask, held } = deck();
  await ask('a');
  await ask('b', 'a');
  expect(held()).toEqual(['a']);
});

test.each([null, 'damaged'])(
  'asked for %s it falls silent, does not retry, and plays what comes next',
  async (name) => {
    const { ask, endFade, held, loaded } = deck();
    await ask('a');
    await ask(name);
    await endFade();
    await ask(name);
    expect(held()).toEqual([]);
    await ask('b');
    expect(held()).toEqual(['b']);
    expect(loaded).toEqual(name ? ['a', name, 'b'] : ['a', 'b']);
  },
);
