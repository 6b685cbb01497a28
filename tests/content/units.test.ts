import { describe, expect, test } from 'vitest';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { entriesOf } from '../../build/catalogue.ts';
import { CUSTOMARY, METRIC, readIn } from '../support/units.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBER = `(?:\\d[\\d.]*|(?:(?:${[...TENS, ...SMALL, 'hundred', 'and a half'].join('|')})\\b[ -]?)+)`;

function valueOf(figure: string): number {
  if (/\d/.test(figure)) return Number(figure);
  return figure.split(/[ -]/).reduce((sum, word) => {
    if (word === 'hundred') return (sum || 1) * 100;
    if (word === 'half') return sum + 0.5;
    return sum + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, SMALL.indexOf(word)));
  }, 0);
}

/** The first figure that is given in one of these units, times that unit's size. */
function amountIn(words: string, sizes: Record<string, number>): number | undefined {
  const [, figure, unit] = new RegExp(`\\b(${NUMBER})\\s?(${Object.keys(sizes).join('|')})s?\\b`).exec(words) ?? [];
  return figure ? valueOf(figure) * sizes[unit!]! : undefined;
}

/** These name a unit, or measure an angle. */
const NOT_AMOUNTS = /^(unit\.|settings\.(weights|temperatures)\.|pad\.PadLB|libraryBook\.dances\.)/;

describe.each(['en', 'es'])('%s', (language) => {
  const messages = entriesOf(language)
    .filter(({ key }) => !NOT_AMOUNTS.test(key))
    .map(({ key, text }) => {
      const [metric, customary] = [METRIC, CUSTOMARY].map((units) => readIn(units, text).replaceAll(/\{\w*\}/g, '…'));
      return { key, text, metric: metric!.toLowerCase(), customary: customary!.toLowerCase() };
    });

  test('with metric units chosen, nothing is in pounds, ounces or Fahrenheit', () => {
    const stray = /\b(pounds?|lbs?|ounces?|oz|libras?|onzas?|fahrenheit)\b|°f/;
    expect(messages.filter(({ metric }) => stray.test(metric)).map(({ key }) => key)).toEqual([]);
  });

  test('with pounds and Fahrenheit chosen, nothing is in kilos, grams or Celsius', () => {
    const stray = /\b(kilos?|kilograms?|kg|grams?|gramos?|celsius)\b|°c/;
    expect(messages.filter(({ customary }) => stray.test(customary)).map(({ key }) => key)).toEqual([]);
  });

  test('a temperature that is spoken is written for both scales', () => {
    const spoken = new RegExp(`\\b${NUMBER} ?(degrees|grados)\\b`);
    const fixed = messages.filter(({ text, customary }) => spoken.test(customary) && !text.includes('{temperatures,'));
    expect(fixed.map(({ key }) => key)).toEqual([]);
  });
});

test('a weight that is written both ways is the same weight, to a round number', () => {
  const pairs = entriesOf('en').flatMap(({ key, text }) =>
    [...text.toLowerCase().matchAll(/kilograms \{([^{}]*)\} other \{([^{}]*)\}/g)].flatMap(([, metric, customary]) => {
      const grams = amountIn(metric!, { kilo: 1000, kg: 1000, gram: 1, g: 1 });
      const pounds = amountIn(customary!, { pound: 1, lb: 1, ounce: 1 / 16 });
      return grams && pounds ? { key, ratio: grams / (pounds * GRAMS_A_POUND) } : [];
    }),
  );
  expect(pairs.length).toBeGreaterThan(30);
  // Eight of honey to one of wax is the same in any unit.
  const unlike = pairs.filter(({ key, ratio }) => key !== 'entry.bee-space.text' && Math.abs(ratio - 1) > 0.15);
  expect(unlike).toEqual([]);
});
