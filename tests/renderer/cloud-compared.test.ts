import { expect, test } from 'vitest';
import { compared } from '#renderer/screens/title/cloud-compared.ts';

test('of two forked games, the day settles which is further along, and then the hour', () => {
  const ours = { day: 57, minute: 600 };
  const against = (day: number, minute: number) => compared(ours, { day, minute });
  expect(against(60, 360).values).toEqual({ which: 'theirs', days: 3 });
  expect(against(56, 1200).values).toEqual({ which: 'ours', days: 1 });
  expect(against(57, 601).values).toEqual({ which: 'theirs', days: 0 });
  expect(against(57, 600).key).toBe('cloud.level');
});
