import { expect, test } from 'vitest';
import { fitOf, heightOf, HIVE, type Stacked } from '#renderer/screens/stack/layout.ts';
import { poseAt } from '#renderer/screens/stack/pose.ts';

/** Capitals are deeps, small letters are supers, and a dash is the excluder. */
const stack = (letters: string): Stacked[] =>
  letters.split('').map((id) => ({
    id,
    part: id === '-' ? { kind: 'excluder' } : { kind: id < 'a' ? 'deep' : 'super', paint: 'white' },
  }));

test.each(['A', 'AB-cd', 'AB-cdefgh', 'ABCDEFGH-'])('the stack %s leaves room for its lid', (letters) => {
  const { size, zoom } = fitOf(stack(letters));
  expect((heightOf(stack(letters), size) + size.side / 2 + size.width / 9) * zoom).toBeLessThan(HIVE.y);
});

test.each([
  ['AB', 'AB-'],
  ['AB-c', 'ABD-c'],
  ['AB-cd', 'AB-d'],
  ['AB-cde', 'AB-cd'],
  ['AB', 'B'],
  ['AB-c', 'BA-c'],
  ['ABC', 'BCA'],
])('from %s to %s, no part passes through another, and all end in place', (from, to) => {
  for (let time = 0; time <= 1; time += 1 / 128) {
    const { size, pieces, lidUp } = poseAt(stack(from), stack(to), time);
    const solid = pieces.filter(({ alpha }) => alpha === 1);
    solid.forEach((lower, i) => {
      const above = [...solid.slice(i + 1), { x: 0, up: lidUp }].filter(({ x }) => Math.abs(x - lower.x) < size.width);
      for (const { up } of above) expect(up).toBeGreaterThan(lower.up + size[lower.part.kind] - 1);
    });
  }
  const { size, pieces } = poseAt(stack(from), stack(to), 1);
  expect(pieces.map(({ id, x, up }) => [id, Math.abs(x), up])).toEqual(
    stack(to).map(({ id }, i) => [id, 0, heightOf(stack(to).slice(0, i), size)]),
  );
});
