import { expect, test, vi } from 'vitest';
import { fanfare, playFanfare } from '#renderer/world/effects/fanfare.ts';
import type { Moment } from '#renderer/world/scene/moment.ts';

const clock = vi.hoisted(() => ({ seconds: 0 }));
vi.mock('#renderer/world/garden/labour.ts', () => ({ now: () => clock.seconds }));

function specksAt(seconds: number, indoors: boolean): number {
  const pen = vi.fn<() => void>();
  clock.seconds = seconds;
  fanfare(pen, { map: { indoors } } as Moment);
  return pen.mock.calls.length;
}

test('a season’s gust stays out of the bedroom, and blows once when the keeper steps outside', () => {
  playFanfare('summer');
  expect([specksAt(0, true), specksAt(2, true)]).toEqual([0, 0]);
  specksAt(60, false);
  expect(specksAt(62, false)).toBeGreaterThan(100);
  expect(specksAt(70, false)).toBe(0);
});

test('a new level’s stars fall indoors too', () => {
  clock.seconds = 100;
  playFanfare('level');
  expect(specksAt(101, true)).toBeGreaterThan(10);
});
