import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { compose } from '#renderer/comb/compose.ts';
import { layOut } from '#renderer/comb/layOut.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import { SOURCE_CODES } from '#shared/domain/plants.ts';
import { faceWhere, STAGES } from './faces.ts';

const baked = (file: string) => readFileSync(new URL(`../../assets/sprites/${file}`, import.meta.url));
const picture = PNG.sync.read(baked('cells.png'));
const sheet = { ...JSON.parse(baked('cells.json').toString()), width: picture.width, bytes: picture.data };
const styled = (colourVision: string, softComb = false) => ({ ...sheet, style: { colourVision, softComb } });

const LOOKS = Object.keys(CellLook);
const detailOf = (name: string) =>
  /larva|mite/.test(name)
    ? 4
    : /nectar|curing|Honey|Bread/.test(name)
      ? SOURCE_CODES.wildflower
      : Number(name in STAGES && STAGES[name] > 1);
/** A block of 7 by 7 cells for each look. */
const blockOf = (column: number, row: number) => LOOKS[Math.floor(row / 7) * 10 + Math.floor(column / 7)] ?? 'drawn';
const cells = layOut(
  faceWhere((column, row) => [CellLook[blockOf(column, row)], detailOf(blockOf(column, row)), 1]),
  0,
);

const luminances = (bytes: Uint8Array) =>
  Array.from(
    { length: bytes.length / 4 },
    (_, i) => 0.2126 * bytes[i * 4] + 0.7152 * bytes[i * 4 + 1] + 0.0722 * bytes[i * 4 + 2],
  );

/** The middle of a look's middle cell at the smallest size, in gray, less its own average. */
function patternOf(drawn: object, name: string): number[] {
  const index = LOOKS.indexOf(name);
  const [x, y] = [((index % 10) * 7 + 3.5) * 21, (Math.floor(index / 10) * 7 + 3.5) * 18];
  const cell = cells.find((one) => Math.hypot(one.x - x - 5, one.y - y) < 14)!;
  const patch = { x: Math.round((cell.x * 2) / 3) - 4, y: Math.round((cell.y * 2) / 3) - 4, width: 8, height: 8 };
  const grays = luminances(compose(drawn, cells, 'small', patch));
  const mean = grays.reduce((sum, gray) => sum + gray) / grays.length;
  return grays.map((gray) => gray - mean);
}

/** The root mean square difference, of 255. */
function apart(drawn: object, one: string, other: string): number {
  const [a, b] = [patternOf(drawn, one), patternOf(drawn, other)];
  return Math.hypot(...a.map((gray, i) => gray - b[i])) / Math.sqrt(a.length);
}

const CONFUSED = [
  ['cappedBrood', 'cappedHoney'],
  ['cappedBrood', 'cappedDrone'],
  ['cappedBrood', 'beeBread'],
  ['cappedBrood', 'sunkenCap'],
  ['beeBread', 'curing'],
  ['nectar', 'drawn'],
  ['nectar', 'curing'],
  ['larva', 'twistedLarva'],
  ['larva', 'mummy'],
  ['larva', 'mite'],
  ['meltedLarva', 'curing'],
  ['scale', 'drawn'],
];

test.each(['deutan', 'protan', 'tritan', 'mono'])(
  'for %s vision, kinds that are confused differ in gray pattern alone',
  (vision) => {
    expect(CONFUSED.filter(([one, other]) => apart(styled(vision), one, other) < 25)).toEqual([]);
  },
);

test('as painted, some of those kinds do not', () => {
  expect(CONFUSED.filter(([one, other]) => apart(sheet, one, other) < 25)).not.toEqual([]);
});

test('soft comb gives those kinds, and eggs, marks that differ in gray', () => {
  const pairs = [...CONFUSED, ['egg', 'drawn'], ['egg', 'larva']];
  expect(pairs.filter(([one, other]) => apart(styled('full', true), one, other) < 8)).toEqual([]);
});

test('healthy soft comb has no dark pit and no gap, where ordinary comb has pits', () => {
  const healthy = ['drawn', 'egg', 'larva', 'cappedBrood', 'cappedDrone', 'vacated', 'nectar', 'cappedHoney'];
  const comb = layOut(
    faceWhere((column, row) => {
      const name = healthy[(row * COLUMNS + column * 3) % healthy.length];
      return [CellLook[name], detailOf(name), 3];
    }),
    0,
  );
  const darkest = (drawn: object) =>
    Math.min(...luminances(compose(drawn, comb, 'small', { x: 100, y: 100, width: 200, height: 120 })));
  expect(darkest(styled('full', true))).toBeGreaterThan(110);
  expect(darkest(sheet)).toBeLessThan(50);
});

test.each([styled('tritan'), styled('full', true)])('a patch is the same alone as within a larger one', (drawn) => {
  const whole = compose(drawn, cells, 'loupe', { x: 1000, y: 900, width: 256, height: 256 });
  const tile = compose(drawn, cells, 'loupe', { x: 1064, y: 964, width: 64, height: 64 });
  const rows = Array.from({ length: 64 }, (_, y) => whole.subarray(((y + 64) * 256 + 64) * 4).subarray(0, 256));
  expect(Buffer.concat(rows).equals(tile)).toBe(true);
});
