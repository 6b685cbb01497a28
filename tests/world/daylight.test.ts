import { expect, test } from 'vitest';
import { daylightAt } from '#renderer/world/light/daylight.ts';
import { LAST_MINUTE, MONTHS, WAKE_MINUTE } from '#shared/domain/calendar.ts';
import { SKIES } from '#shared/domain/weather.ts';

test.each(MONTHS)('in %s a sunny noon leaves every colour as it was painted, and midnight is blue', (month) => {
  expect(daylightAt(month, 12 * 60, 'sunny', false)).toEqual({ tint: [1, 1, 1], haze: [0, 0, 0], dark: 0 });
  const { tint, dark } = daylightAt(month, 24 * 60, 'sunny', false);
  expect(dark).toBe(1);
  expect(tint[2]).toBeGreaterThan(tint[0] * 1.5);
});

test.each(SKIES)('under a %s sky the light never jumps from one minute to the next', (sky) => {
  const jumps = MONTHS.flatMap((month) =>
    Array.from({ length: LAST_MINUTE - WAKE_MINUTE }, (_, i) => {
      const [before, after] = [0, 1].map((later) => daylightAt(month, WAKE_MINUTE + i + later, sky, false).tint);
      return Math.max(...before.map((part, channel) => Math.abs(part - after[channel])));
    }),
  );
  expect(Math.max(...jumps)).toBeLessThan(0.015);
});
