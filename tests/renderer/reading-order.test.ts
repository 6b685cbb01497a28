import { expect, test } from 'vitest';
import { inReadingOrder } from '#renderer/screens/summary/reading-order.ts';
import { message } from '#shared/protocol/message.ts';

const news = (tone, day: number, key = `${tone}${day}`, values?) => ({ tone, day, text: message(key, values) });

test('after a long rest, bad news and then the latest come first, and old remarks are dropped', () => {
  const all = [news('info', 2), news('good', 3), news('bad', 4), news('info', 20), news('warning', 20)];
  expect(inReadingOrder(all, 20).map(({ text }) => text.key)).toEqual(['bad4', 'warning20', 'info20', 'good3']);
});

test('the same word of several hives is given once', () => {
  const hives = [1, 2, 3].map((number) => message('hive.name', { number }));
  const all = hives.map((hive, i) => news('warning', 5, 'mites', { hive, roost: i === 2 ? 'oak' : 'ash' }));
  expect(inReadingOrder(all, 5).map(({ also }) => also)).toEqual([[hives[1]], []]);
});
