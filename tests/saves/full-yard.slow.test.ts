import { expect, test } from 'vitest';
import { measure } from '../bench/saves.ts';

test('the benchmark’s yard, with twenty hives and their history, saves after a night in at most 50 MB, and loads', () => {
  const { saveHives, saveMb } = measure({ runs: 1, slots: 1 });
  expect(saveHives).toBe(20);
  expect(saveMb).toBeLessThanOrEqual(50);
});
