import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gainsOf } from '#renderer/world/overlay/gains.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { message } from '#shared/protocol/message.ts';

const stack = (item: ItemId, count: number) => ({ look: { item }, count, name: message(`item.${item}`), about: [] });

test('only what the bag has more of is shown flying into it', () => {
  const before = [stack('sugar', 5), stack('honey-jar', 2), null];
  expect(gainsOf(before, [stack('sugar', 2), stack('honey-jar', 1), stack('sugar', 3)])).toEqual([]);
  expect(gainsOf(before, [stack('sugar', 5), stack('honey-jar', 2), stack('honey-jar', 4)])).toEqual([
    { look: { item: 'honey-jar' }, count: 4 },
  ]);
});

test('the system’s wish for less motion is read only as the setting’s default', () => {
  const asking = globSync('renderer/**/*.{css,ts,tsx}').filter((file) =>
    readFileSync(file, 'utf8').includes('prefers-reduced-motion'),
  );
  expect(asking.map((file) => file.replaceAll('\\', '/'))).toEqual(['renderer/settings/keeping.ts']);
});
