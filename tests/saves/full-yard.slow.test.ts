import { expect, test } from 'vitest';
import { measure } from '../bench/saves.ts';

test('the benchmark’s yard, with twenty hives and their history, saves and loads', () => {
  expect(measure().saveHives).toBe(20);
});
