import { expect, test } from 'vitest';
import { colonySchema, frameSchema } from '#simulation/biology/index.ts';
import { hiveOf } from './hives.ts';

const { colony, nest } = hiveOf('overwintered');
const frame = nest.boxes[1]!.frames[4]!;

test.each([
  ['too few bytes', { cells: frame.cells.slice(1) }, 'has 28000 bytes'],
  ['a content that does not exist', { cells: frame.cells.with(0, 7) }, 'impossible'],
  ['brood too old to be in its cell', { tendedOn: 40 }, 'impossible'],
  ['tallies that are not its own', { eggs: frame.eggs + 1 }, 'do not match'],
  [
    'a queen cell off its edge',
    { queenCells: [{ cell: 7000, laidOn: 0, purpose: 'swarm', opened: false }] },
    'off the frame',
  ],
])('a frame with %s is refused', (_, change, reason) => {
  expect(frameSchema.safeParse({ ...frame, ...change }).error?.issues[0]?.message).toContain(reason);
});

test.each([
  ['mitesRiding', -1],
  ['sound', { house: [1], foragers: [] }],
  ['protein', 2],
])('a colony with a wrong %s is refused', (field, value) => {
  expect(colonySchema.safeParse({ ...colony, [field]: value }).error?.issues[0]?.path[0]).toBe(field);
});
