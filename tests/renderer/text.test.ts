import { expect, test, vi } from 'vitest';
import { formatDay, formatMinute, formatMoney, formatWeight, t } from '#renderer/text/index.ts';
import { message } from '#shared/protocol/message.ts';

test('money shows cents only when there are some', () => {
  expect([50_000, 1120, 123_456].map(formatMoney)).toEqual(['$500', '$11.20', '$1,234.56']);
});

test('small weights are in ounces', () => {
  expect([0, 57, 454, 5262].map(formatWeight)).toEqual(['0 lb', '2 oz', '1 lb', '11.6 lb']);
});

test('the clock runs through noon and midnight into the small hours', () => {
  expect([360, 725, 1440, 1559].map(formatMinute)).toEqual(['6:00 am', '12:05 pm', '12:00 am', '1:59 am']);
});

test('days are dates on the game calendar', () => {
  expect([5, 223].map(formatDay)).toEqual(['Sat, Quickening 6', 'Sun, Kindlemonth 28']);
});

test('a value is shown as its name says, and may itself be a message', () => {
  const weather = message('hud.weather', { sky: message('sky.cold'), lowCelsius: -10, highCelsius: 0 });
  expect(t(weather)).toBe('Cold, 14°F to 32°F');
  expect(t('screen.market.total', { cents: 640 })).toBe('Frank pays $6.40');
});

test('a missing key is reported', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(t('no.such.key')).toBe('no.such.key');
  expect(error).toHaveBeenCalledWith(expect.stringContaining('no.such.key'));
});
