import { expect, test } from 'vitest';
import { describeCell, describeFace } from '#renderer/comb/describe.ts';
import { CellLook, QueenCellStage } from '#shared/domain/comb.ts';
import { SIGN_OF_LOOK } from '#shared/domain/signs.ts';
import { broodOnTheLeft, faceWhere } from './faces.ts';

const ALL = Object.values(CellLook);

function nest(column: number, row: number): number[] {
  const out = Math.hypot((column - 35) / 35, (row - 25) / 25);
  return [
    out < 0.55 ? CellLook.cappedBrood : out < 0.75 ? CellLook.larva : row < 5 ? CellLook.cappedHoney : CellLook.drawn,
  ];
}

test('a beginner is told what the eye sees, and where', () => {
  const words = describeFace(faceWhere(nest), []);
  expect(words).toMatch(/^A broad oval of flat tan caps in the middle\. Around that, a ring of curled white grubs\./);
  expect(words).toContain('A band of pale, wrinkled caps toward the top.');
  expect(words).not.toMatch(/brood|larva|honey|\d/);
});

test('rings within rings are told outward, in few words', () => {
  const layers = [CellLook.cappedBrood, CellLook.cappedBrood, CellLook.cappedBrood, CellLook.larva, CellLook.egg];
  const rings = faceWhere((column, row) => [
    layers[Math.floor(6 * Math.hypot((column - 35) / 35, (row - 25) / 25))] ?? CellLook.drawn,
  ]);
  expect(describeFace(rings, ALL)).toContain('Around that, a ring of larvae. Then eggs.');
});

test('a look is named once it has been learned, and no other', () => {
  const words = describeFace(faceWhere(nest), [CellLook.larva]);
  expect(words).toContain('ring of larvae');
  expect(words).toContain('flat tan caps');
});

test('the words follow the cells', () => {
  expect(describeFace(broodOnTheLeft, ALL)).toBe(
    'A patch of capped brood on the left. A patch of ripe honey on the right.',
  );
  const spotty = faceWhere((column, row) => ((column * 7 + row * 3) % 5 < 2 ? [CellLook.drawn] : nest(column, row)));
  expect(describeFace(spotty, ALL)).toMatch(/capped brood in the middle, with many gaps/);
  expect(describeFace(faceWhere(nest), ALL)).not.toContain('gaps');
  const swarming = faceWhere((column, row) =>
    column === 3 && row === 47 ? [CellLook.queenCell, QueenCellStage.capped] : nest(column, row),
  );
  expect(describeFace(swarming, [])).toContain('There is a sealed wax peanut at the bottom left.');
  expect(describeFace(swarming, ALL)).toContain('There is a sealed queen cell at the bottom left.');
});

test('every look has its own words, and a sign of sickness is never named', () => {
  const face = faceWhere((column) => [ALL[column] ?? CellLook.drawn]);
  for (const named of [[], ALL]) {
    const words = ALL.map((_, cell) => describeCell(face, cell, named));
    expect(new Set(words).size).toBe(ALL.length);
    expect(words.join(' ')).not.toMatch(/describe\.|foulbrood|chalk|sacbrood|varroa|mite|moth|beetle|virus/i);
  }
  for (const look of SIGN_OF_LOOK.keys())
    expect(describeCell(face, ALL.indexOf(look), ALL)).toBe(describeCell(face, ALL.indexOf(look), []));
});
