import { expect, test } from 'vitest';
import { PLACES } from '#shared/maps/index.ts';
import { measure } from '../bench/saves.ts';

test('the benchmark’s yard, with a hive on every stand, saves and loads', () => {
  expect(measure().saveHives).toBe(PLACES.home.hiveStands.length);
});
