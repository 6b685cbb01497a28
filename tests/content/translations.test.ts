import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { tokensOf } from '#renderer/text/keeper.ts';
import { pseudo } from '#renderer/text/pseudo.ts';
import { everyPart, LITERAL, parse, type Parts } from '#renderer/text/syntax.ts';
import { ELI } from '#shared/domain/keeper.ts';
import { LANGUAGES } from '#shared/domain/settings.ts';
import { entriesOf, missingFrom } from '../../build/catalogue.ts';
import { strayTextIn } from '../support/stray-text.ts';

const ROOT = join(import.meta.dirname, '../..');
const TRANSLATED = LANGUAGES.filter((language) => language !== 'en' && language !== 'pseudo');
const english = new Map(entriesOf('en').map((entry) => [entry.key, entry]));
const SELECT = 5;

/** Any message may use these or not, whatever the English does. */
const OPTIONAL = new Set([
  ...Object.keys(tokensOf(ELI)).filter((token) => token !== 'keeper'),
  'hour',
  'hour24',
  'half',
]);

/** The values that a message asks for, and the cases that it chooses between. */
function needsOf(parts: Parts): string {
  const needs = everyPart(parts).flatMap(({ type, value, options }: any) =>
    type === LITERAL || !value || OPTIONAL.has(value)
      ? []
      : [value, ...Object.keys(type === SELECT ? options : {}).map((name) => `${value}=${name}`)],
  );
  return [...new Set<string>(needs)].toSorted().join(' ');
}

const wordsOf = (parts: Parts): string =>
  everyPart(parts)
    .map(({ type, value }: any) => (type === LITERAL ? value : ''))
    .join('');

describe.each(TRANSLATED)('%s', (language) => {
  const entries = entriesOf(language);

  test('every key is an English one, in the file of the same name', () => {
    expect(entries.filter(({ key, file }) => english.get(key)?.file !== file)).toEqual([]);
  });

  test('everything but the stories is translated', () => {
    expect(missingFrom(language).needed.map(({ key }) => key)).toEqual([]);
  });

  test('every message parses, with the values and cases of the English', () => {
    const unlike = entries.filter(
      ({ key, text }) => !text || needsOf(parse(text)) !== needsOf(parse(english.get(key)?.text ?? '')),
    );
    expect(unlike).toEqual([]);
  });

  test('no straight quote hides a value', () => {
    expect(entries.filter(({ text }) => /'[{}#]/.test(text))).toEqual([]);
  });
});

test('a language with no files lacks its items, offers, refusals and settings, and no story is required of it', () => {
  const needed = new Set(missingFrom('zz').needed.map(({ key }) => key));
  const keys = [...english.keys()];
  expect(keys.filter((key) => /^(item|offer|refusal|warning|settings|keys)\./.test(key) && !needed.has(key))).toEqual(
    [],
  );
  expect([...needed].filter((key) => /^(entry|quest|talk\.bob)\./.test(key))).toEqual([]);
});

describe('the pseudo-locale', () => {
  const pairs = [...english.values()].map(({ text }) => parse(text)).map((parts) => [parts, pseudo(parts)] as const);

  test('keeps every value and case', () => {
    expect(pairs.filter(([plain, disguised]) => needsOf(plain) !== needsOf(disguised))).toEqual([]);
  });

  test.each([
    ['long', 60, Infinity, 1.28, 1.36],
    ['short', 4, 12, 1.4, 1.7],
  ])('lengthens %s texts', (_, shortest, longest, least, most) => {
    const lengths = pairs
      .map((pair) => pair.map((parts) => wordsOf(parts).length))
      .filter(([plain]) => plain! >= shortest && plain! <= longest);
    const total = (column: number) => lengths.reduce((sum, pair) => sum + pair[column]!, 0);
    expect(total(1) / total(0)).toBeGreaterThan(least);
    expect(total(1) / total(0)).toBeLessThan(most);
  });
});

test.each(['jersey-15', 'jersey-10', 'atkinson-hyperlegible-next'])('%s has every character that we write', (name) => {
  const fonts = globSync(join(ROOT, `node_modules/@fontsource/${name}/files/*-400-normal.woff2`)).map(
    (file) => create(readFileSync(file)) as Font,
  );
  const written = ['en', ...TRANSLATED].flatMap(entriesOf).map(({ text }) => text);
  const alphabet = wordsOf(pseudo(parse('abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ')));
  const characters = [...new Set(written.join('') + alphabet)].filter((character) => /\S/.test(character));
  expect(characters.filter((one) => !fonts.some((font) => font.hasGlyphForCodePoint(one.codePointAt(0)!)))).toEqual([]);
});

test('no screen or dialog has words of its own', () => {
  const strays = globSync('{renderer,electron/main}/**/*.{ts,tsx}', { cwd: ROOT }).flatMap((file) =>
    strayTextIn(readFileSync(join(ROOT, file), 'utf8'), file.endsWith('x') ? 'tsx' : 'ts').map(
      (text) => `${file}: ${text}`,
    ),
  );
  expect(strays).toEqual([]);
});

test.each([
  '<p>Hello</p>',
  '<p>{share}%</p>',
  '<p>{full ? "Full" : t("bag.empty")}</p>',
  '<img alt={`Frame ${number}`} />',
  '<button aria-label="Close" />',
  'toast({ text: "Saved" })',
  'names.join(", ")',
])('the check for stray words catches %s', (source) => expect(strayTextIn(source)).toHaveLength(1));

test('no temperature is written in one scale only', () => {
  const fixed = ['en', ...TRANSLATED]
    .flatMap(entriesOf)
    .filter(({ key, text }) => !key.startsWith('unit.') && /°[CF]/.test(text) && !text.includes('{temperatures,'));
  expect(fixed).toEqual([]);
});
