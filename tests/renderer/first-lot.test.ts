import { expect, test } from 'vitest';
import { firstLot } from '#renderer/screens/market/first-lot.ts';

const balm = { measured: null, unitCents: 243 };
const fermented = { measured: { moisturePercent: 22, grade: 'fermented' }, unitCents: 0 } as const;
const honey = { measured: { moisturePercent: 19.6, grade: 'economy' }, unitCents: 672 } as const;

test('the stall opens on fermented honey only when there is nothing else', () => {
  expect(firstLot([balm, fermented, honey])).toBe(2);
  expect(firstLot([fermented, balm])).toBe(1);
  expect(firstLot([fermented])).toBe(0);
});
