import { expect, test } from 'vitest';
import { createGame, FORMAT_VERSION, restoreGame, SaveError } from '#simulation/index.ts';
import { migrate } from '#simulation/saves/migrate.ts';

const saveWith = (change) => {
  const save = structuredClone(createGame(1).snapshot());
  change(save, save.slices);
  return save;
};

test('a save has one blob for each frame', () => {
  const { slices, blobs } = createGame(1).snapshot();
  const ofFrames = Object.keys(blobs).filter((name) => name.startsWith('frames/'));
  expect(ofFrames).toHaveLength(Object.keys((slices.frames as any).byId).length);
});

test.each([
  ['a missing slice', (_, slices) => delete slices.wallet, /slices\.wallet/],
  ['a slice that no feature owns', (_, slices) => (slices.casino = {}), /casino/],
  ['money in fractions of a cent', (_, slices) => (slices.wallet.cents = 0.5), /wallet\.cents/],
  ['a frame without its cells', (save) => delete save.blobs[Object.keys(save.blobs)[0]], /cells of .* are missing/],
  [
    'a frame in two places',
    (_, { hives }) => (hives.all[0].boxes[0].frames[0] = hives.all[1].boxes[0].frames[0]),
    /in two places/,
  ],
  ['a super full of deep frames', (_, { hives }) => (hives.all[0].boxes[1].depth = 'super'), /does not fit/],
  ['a player off the map', (_, { world }) => (world.x = 9999), /off the map/],
  ['an inspection of no hive', (_, { activity }) => (activity.current = 'inspection'), /being inspected/],
  [
    'endless nesting',
    (_, slices) => (slices.guide = JSON.parse('['.repeat(500) + ']'.repeat(500))),
    /nested too deeply/,
  ],
  ['a newer format', (save) => (save.formatVersion = FORMAT_VERSION + 1), /newer version/],
])('a save with %s is refused, naming the cause', (_name, change, cause) => {
  const load = () => restoreGame(saveWith(change));
  expect(load).toThrow(SaveError);
  expect(load).toThrow(cause);
});

const migrations = [
  ({ slices, blobs }) => ({ blobs, slices: { wallet: { cents: slices.wallet.dollars * 100 } } }),
  ({ slices, blobs }) => ({ blobs, slices: { ...slices, garden: { beds: [] } } }),
];

test('an old save goes through each later migration in order, and no earlier one', () => {
  const newest = { formatVersion: 3, seed: 7, blobs: {}, slices: { wallet: { cents: 500 }, garden: { beds: [] } } };
  expect(migrate({ ...newest, formatVersion: 1, slices: { wallet: { dollars: 5 } } }, migrations)).toEqual(newest);
  expect(migrate({ ...newest, formatVersion: 2, slices: { wallet: { cents: 500 } } }, migrations)).toEqual(newest);
  expect(migrate(newest, migrations)).toEqual(newest);
});

test('a save that a migration cannot follow is called damaged', () => {
  expect(() => migrate({ formatVersion: 1, seed: 7, blobs: {}, slices: {} }, migrations)).toThrow(
    /not a whole format 1 save/,
  );
});
