import { expect, test } from 'vitest';
import { chosenOf } from '#renderer/screens/stack/store.ts';

const parts = [{ id: 'deep' }, { id: 'low', ripe: true }, { id: 'high', ripe: true }, { id: 'wet', ripe: false }];

test('Manage boxes opens on the highest capped super, or else on the top part, until one is chosen', () => {
  expect(chosenOf(parts, null)!.id).toBe('high');
  expect(chosenOf([parts[0]!, parts[3]!], null)!.id).toBe('wet');
  expect(chosenOf(parts, 'deep')!.id).toBe('deep');
});
