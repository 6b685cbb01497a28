import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { speakOf, t } from '#renderer/text/index.ts';
import { controlTokens } from '#renderer/text/controls.ts';
import { tokensOf } from '#renderer/text/keeper.ts';
import { ELI, PRONOUNS } from '#shared/domain/keeper.ts';
import { argumentsOf, slipsIn } from '../support/grammar.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (pattern: string) =>
  globSync(pattern, { cwd: ROOT }).map((file) => readFileSync(join(ROOT, file), 'utf8'));

const messages = read('assets/locales/en/*.json').flatMap((file) => Object.entries<string>(JSON.parse(file)));
const TOKENS = { ...tokensOf(ELI), ...controlTokens() };
const sendersValues = (text: string) => argumentsOf(text).filter((name) => !Object.hasOwn(TOKENS, name));

afterEach(() => speakOf(ELI));

test.each(PRONOUNS)('every message renders for “%s”, with no token left over', (pronouns) => {
  speakOf({ ...ELI, pronouns });
  const shown = messages.map(([key, text]) => [
    key,
    t(key, Object.fromEntries(sendersValues(text).map((name) => [name, 2]))),
  ]);
  expect(shown.filter(([, text]) => /[{}]|undefined/.test(text!))).toEqual([]);
});

test('a value that is not a token is one that the source could send, and not a misspelling', () => {
  const source = read('{renderer,simulation,shared,electron}/**/*.{ts,tsx}').join('\n');
  const names = new Set([...source.matchAll(/(\w+)(?=[:,]| })/g)].map(([, name]) => name));
  expect(
    messages.flatMap(([key, text]) =>
      sendersValues(text).flatMap((name) => (names.has(name) ? [] : [`${key}: ${name}`])),
    ),
  ).toEqual([]);
});

test('every verb agrees, and nobody takes the player for a man or a woman', () => {
  expect(messages.flatMap(([key, text]) => slipsIn(text).map((slip) => `${key}: ${slip}`))).toEqual([]);
});

test.each([
  '{They} keeps bees.',
  '{They} keep bees.',
  'I hear {they} never opens a hive.',
  '{They} is new.',
  '{They} don’t flinch.',
  '{They}’s new.',
  '{They}’re new.',
  '{They} watch{s} closely.',
  '{They} carry{s} it.',
  'Does {they} keep bees?',
  'Are {they} in?',
  '{keeper} keep{s} bees.',
  '{count, plural, one {{They} keeps one.} other {None.}}',
  'I told {keeper} to bring his veil.',
  'Good morning, young man.',
  'So you’re Bob’s niece.',
])('the check catches: %s', (text) => expect(slipsIn(text)).not.toEqual([]));

test.each([
  '{They} keep{s} bees, and {they} always watch{es} {their} step.',
  '{Do} {they} keep bees? Will {they} stay? {They} {do}n’t say.',
  '{They} kept bees. {They}’ll learn. {Theyre} new.',
  '{They} {pronouns, select, they {carry} other {carries}} it.',
  'So you’re Bob’s {pronouns, select, he {nephew} she {niece} other {family}}.',
  '{keeper} keeps bees. Walt told {keeper} about his beans.',
])('the check lets by: %s', (text) => expect(slipsIn(text)).toEqual([]));

test.each(['{they}', "O'Neil '{'", '<b>Bo</b>', '"Q" & $1 #', 'Zoë'])('the name %s stays as it was typed', (name) => {
  speakOf({ ...ELI, name });
  expect(t('square.nameplate')).toBe(`${name}’s honey`);
});

test('a name that runs right to left is fenced off from its sentence, and cannot break the fence', () => {
  speakOf({ ...ELI, name: '\u2069\u202Eمريم' });
  expect(t('opening.letter.dear')).toBe('Dear \u2068مريم\u2069,');
});
