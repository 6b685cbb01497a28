import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeCaptions } from '../../renderer/fitting/room.ts';
import { type Box, distance, nearestIn, overlaps } from '../../renderer/world/geometry.ts';
import { placeSpeech } from '../../renderer/world/overlay/speech-spots.ts';

const bounds = { x: 8, y: 8, w: 1264, h: 704 };
const hud = [
  { x: 824, y: 0, w: 456, h: 580 },
  { x: 0, y: 600, w: 1280, h: 120 },
];
const around = { bounds, hud, faces: [], tailPx: 16 };
const between = (min: number, max: number) => fc.integer({ min, max });
const sizes = fc.record({ w: between(100, 728), h: between(44, 200) });
const person = (x: number, y: number) => ({ x, y, w: 30, h: 56 });
const speeches = fc.record({
  size: sizes,
  speaker: fc.tuple(between(0, 1250), between(0, 664)).map(([x, y]) => person(x, y)),
});

function expectClear(boxes: Box[]) {
  for (const [i, box] of boxes.entries()) {
    expect([...hud, ...boxes.slice(0, i)].filter((other) => overlaps(box, other))).toEqual([]);
    expect(Math.min(box.x - 8, box.y - 8, 1272 - box.x - box.w, 712 - box.y - box.h)).toBeGreaterThanOrEqual(0);
  }
}

test('in any crowd, bubbles keep off one another, the HUD and the edge, and hold their tails', async () => {
  await fc.assert(
    fc.property(fc.array(speeches, { minLength: 1, maxLength: 8 }), (all) => {
      const spots = placeSpeech(all, { ...around, faces: all.map(({ speaker }) => speaker) });
      expect(spots[0]).toBeDefined();
      const shown = spots.filter((spot) => spot !== undefined);
      expectClear(shown.map(({ box }) => box));
      for (const { box, tail } of shown) if (tail) expect(distance(tail, nearestIn(box, tail))).toBe(16);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a bubble with no room by its speaker waits, and has room when the first has gone', () => {
  const size = { w: 700, h: 90 };
  const [first, second] = [380, 420].map((x) => ({ size, speaker: person(x, 20) }));
  expect(placeSpeech([first!, second!], around).map((spot) => spot?.tail?.side)).toEqual(['below', undefined]);
  expect(placeSpeech([first!, second!], around)[1]).toBeUndefined();
  expect(placeSpeech([second!], around)[0]?.tail?.side).toBe('below');
});

test("a bubble goes round a neighbour's face", () => {
  const speech = { size: { w: 200, h: 44 }, speaker: person(400, 300) };
  const face = person(400, 240);
  expect(placeSpeech([speech], around)[0]!.tail!.side).toBe('above');
  expect(overlaps(placeSpeech([speech], { ...around, faces: [face] })[0]!.box, face)).toBe(false);
});

test('any captions keep off one another, the HUD and the edge', async () => {
  await fc.assert(
    fc.property(fc.array(sizes, { minLength: 1, maxLength: 5 }), (all) => {
      const boxes = placeCaptions(all, { x: 1268, y: 624 }, bounds, hud, 2);
      expect(boxes[0]).toBeDefined();
      expectClear(boxes.filter((box) => box !== undefined));
    }),
    { seed: 1, numRuns: 200 },
  );
});
