import { expect, test } from 'vitest';
import { hang } from '#renderer/screens/hud/hanging.ts';
import { columnOf, DAY_SCENE } from '#shared/domain/day-scene.ts';

test('a card with room hangs straight under its hour', () => {
  const { width, lefts } = hang([10 * 60, 19 * 60]);
  expect(lefts.map((left) => left + width / 2)).toEqual([columnOf(10 * 60), columnOf(19 * 60)]);
});

test.each([[[7, 7, 8, 9, 9, 10, 17, 19]], [[7, 8, 10]], [[22, 23, 23]]])(
  'cards for the hours %j keep their order, apart and inside the painting',
  (hours) => {
    const { width, lefts } = hang(hours.map((hour) => hour * 60));
    const edges = [0, ...lefts.flatMap((left) => [left, left + width]), DAY_SCENE.w];
    expect(edges).toEqual(edges.toSorted((one, other) => one - other));
  },
);
