import type { Month } from '#shared/domain/calendar.ts';
import { clamp, mix } from '#shared/domain/numbers.ts';
import { SUN } from '#shared/domain/sun.ts';
import type { Sky } from '#shared/domain/weather.ts';

/** Red, green and blue, each from 0 to 1. */
export type Rgb = readonly [number, number, number];

export interface Daylight {
  /** What every colour is multiplied by. */
  tint: Rgb;
  /** What is then added, as haze does. It is what makes green grass blue at night and gold at sunset. */
  haze: Rgb;
  /** From 0 by day to 1 at night: how brightly the lamps show. */
  dark: number;
}

const NIGHT: Daylight = { tint: [0.33, 0.41, 0.7], haze: [0.01, 0.02, 0.125], dark: 1 };
const DAWN: Daylight = { tint: [1, 0.95, 0.92], haze: [0.09, 0.04, 0.03], dark: 0 };
const DAY: Daylight = { tint: [1, 1, 1], haze: [0, 0, 0], dark: 0 };
const GOLDEN: Daylight = { tint: [1, 0.88, 0.74], haze: [0.13, 0.04, 0], dark: 0 };
const SUNSET: Daylight = { tint: [0.88, 0.66, 0.62], haze: [0.1, 0.015, 0.03], dark: 0.4 };
const DUSK: Daylight = { tint: [0.54, 0.5, 0.72], haze: [0.04, 0.01, 0.1], dark: 0.9 };

const ROOM_BY_DAY: Daylight = { tint: [1, 0.97, 0.91], haze: [0.01, 0, 0], dark: 0.1 };
const ROOM_BY_NIGHT: Daylight = { tint: [0.76, 0.65, 0.64], haze: [0.02, 0, 0.01], dark: 1 };

/** The middle of the day under each sky that is not clear. */
const CLOUDED: Readonly<Partial<Record<Sky, Daylight>>> = {
  overcast: { tint: [0.84, 0.85, 0.9], haze: [0.07, 0.06, 0.09], dark: 0 },
  rainy: { tint: [0.64, 0.71, 0.84], haze: [0.02, 0.04, 0.11], dark: 0.3 },
  cold: { tint: [0.92, 0.94, 0.99], haze: [0.02, 0.03, 0.07], dark: 0 },
};

const mixRgb = (a: Rgb, b: Rgb, share: number): Rgb => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
  mix(a[2], b[2], share),
];

const blend = (a: Daylight, b: Daylight, share: number): Daylight => ({
  tint: mixRgb(a.tint, b.tint, share),
  haze: mixRgb(a.haze, b.haze, share),
  dark: mix(a.dark, b.dark, share),
});

export const isNight = (month: Month, minute: number): boolean => daylightAt(month, minute, 'sunny', false).dark > 0.6;

export function daylightAt(month: Month, minute: number, sky: Sky, indoors: boolean): Daylight {
  const [rise, set] = SUN[month];
  const clouded = CLOUDED[sky];
  const bySky = (light: Daylight): Daylight => (clouded ? blend(clouded, light, light === DAY ? 0 : 0.3) : light);
  const hours: [number, Daylight][] = [
    [rise - 1.6, NIGHT],
    [rise - 0.8, DUSK],
    [rise, bySky(DAWN)],
    [rise + 0.8, bySky(DAY)],
    [set - 3.2, bySky(DAY)],
    [set - 1.2, bySky(GOLDEN)],
    [set - 0.1, bySky(SUNSET)],
    [set + 0.6, DUSK],
    [set + 1.4, NIGHT],
  ];
  const hour = clamp(minute / 60, rise - 1.6, set + 1.4);
  const next = Math.max(
    1,
    hours.findIndex(([at]) => at >= hour),
  );
  const [[from, before], [to, after]] = [hours[next - 1]!, hours[next]!];
  const outdoors = blend(before, after, (hour - from) / (to - from));
  return indoors ? blend(ROOM_BY_DAY, ROOM_BY_NIGHT, outdoors.dark) : outdoors;
}
