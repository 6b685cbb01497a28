import { expect, test } from 'vitest';
import { inReadingOrder } from '#renderer/screens/summary/reading-order.ts';

test('after a long rest, bad news and then the latest come first, and old remarks are dropped', () => {
  const news = [
    { tone: 'info', day: 2 },
    { tone: 'good', day: 3 },
    { tone: 'bad', day: 4 },
    { tone: 'info', day: 15 },
    { tone: 'good', day: 20 },
  ] as const;
  expect(inReadingOrder([...news], 20).map(({ day }) => day)).toEqual([4, 20, 15, 3]);
});
