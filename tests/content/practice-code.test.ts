import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, readCode } from '#shared/domain/practice-code.ts';
import { CASE_KINDS, CASE_SEEDS } from '#shared/domain/practice.ts';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const cases = fc.record(
  { kind: fc.constantFrom(...CASE_KINDS), seed: fc.nat(CASE_SEEDS - 1) },
  { noNullPrototype: true },
);
const refusal = (key: string, values?: object) => ({ refusal: { key: `case.code.${key}`, ...(values && { values }) } });

test('a code is read back however it is typed or pasted', async () => {
  const gaps = fc.constantFrom('', ' ', '-', '‑', '–', '—', '−', '\u00a0', '\u200b', '\t');
  const property = fc.property(cases, gaps, fc.constantFrom('1', 'I', 'i', 'L', 'l'), (id, gap, one) => {
    const code = codeOf(id);
    expect(code).toMatch(/^\w{4}-\w{4}$/);
    expect(readCode(code)).toEqual(id);
    const sloppy = code.toLowerCase().replace('-', gap).replaceAll('0', 'O').replaceAll('1', one);
    expect(readCode(` ${sloppy}\r\n`)).toEqual(id);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('every wrong character is found, and every swap is named', async () => {
  const property = fc.property(cases, (id) => {
    const code = codeOf(id).replace('-', '').split('');
    code.forEach((right, at) => {
      for (const wrong of ALPHABET.replace(right, ''))
        expect(readCode(code.with(at, wrong).join(''))).toEqual(refusal('slip', { place: at + 1 }));
      const next = code[at + 1];
      if (next && next !== right)
        expect(readCode(code.toSpliced(at, 2, next, right).join(''))).toEqual(refusal('swapped'));
    });
  });
  await fc.assert(property, { seed: 2, numRuns: 20 });
});

test('no character of a code gives away its kind', () => {
  const codes = Array.from({ length: 500 }, (_, nth) => codeOf({ kind: 'mites', seed: nth * 33_331 }).replace('-', ''));
  for (let at = 0; at < 8; at++) expect(new Set(codes.map((code) => code[at])).size).toBe(32);
});

test('codes that have been shared keep their meaning', () => {
  expect(CASE_KINDS.slice(0, 21).map((kind) => `${codeOf({ kind, seed: 9_876_543 })} ${kind}`)).toMatchInlineSnapshot(`
    [
      "JTT3-ZQFP springBuildUp",
      "JTT3-ZPCM summerFlow",
      "JTT3-ZN9J fallBreak",
      "JTT3-ZMAG emergencyCells",
      "JTT3-ZK3Y hopeless",
      "JTT3-ZJ0W layingWorkers",
      "JTT3-ZH5T droneLayer",
      "JTT3-ZG6R failingQueen",
      "JTT3-ZZQ6 virgin",
      "JTT3-ZYM4 swarmCells",
      "JTT3-ZXH2 supersedure",
      "JTT3-ZWJ0 swarmed",
      "JTT3-ZVVE mites",
      "JTT3-ZTRC americanFoulbrood",
      "JTT3-ZSXA europeanFoulbrood",
      "JTT3-ZRY8 sacbrood",
      "JTT3-Z7TK chalkbrood",
      "JTT3-Z6SH honeyBound",
      "JTT3-Z5WQ starving",
      "JTT3-Z4ZN hiveBeetle",
      "JTT3-Z3PV waxMoth",
    ]
  `);
});

test.each([
  [' - ', refusal('empty')],
  ['ABCD-EFG', refusal('length', { count: 7 })],
  ['ABCD-EFGHJ', refusal('length', { count: 9 })],
  ['ABCD-EFGU', refusal('character', { character: 'U' })],
  ['ABCD-EFG🐝', refusal('character', { character: '🐝' })],
  ['0000-0000', refusal('unknown')],
  ['A'.repeat(100_000), refusal('tooLong')],
])('what is no code is refused (%#)', (typed, expected) => {
  expect(readCode(typed)).toEqual(expected);
});

test.each([-1, 0.5, CASE_SEEDS])('%d is no seed', (seed) => {
  expect(() => codeOf({ kind: 'mites', seed })).toThrow('whole number');
});
