import { bearingOf, cosine, sine } from './compass.ts';
import { dayOfYear } from './year.ts';

const AMES = { latitude: 42.03, longitude: -93.62 };
/** Clocks keep Central Daylight Time for all of the flying season. */
const HOURS_BEHIND_GREENWICH = 5;
/** Every year has the sun of 2025. This is its 8 April, in days from the epoch J2000. */
const FIRST_DAY = 9228.5;
const TILT = 23.436;

/** The sun's compass bearing from Ames, by the almanac's low-precision formulae. */
export function sunAzimuth(beeDay: number, minute: number): number {
  const days = FIRST_DAY + dayOfYear(beeDay) + (minute / 60 + HOURS_BEHIND_GREENWICH) / 24;
  const anomaly = 357.528 + 0.9856003 * days;
  const longitude = 280.46 + 0.9856474 * days + 1.915 * sine(anomaly) + 0.02 * sine(2 * anomaly);
  const [x, y, z] = [cosine(longitude), cosine(TILT) * sine(longitude), sine(TILT) * sine(longitude)];
  const meridian = 280.46062 + 360.98564737 * days + AMES.longitude;
  const east = y * cosine(meridian) - x * sine(meridian);
  const overEquator = x * cosine(meridian) + y * sine(meridian);
  return bearingOf(east, z * cosine(AMES.latitude) - overEquator * sine(AMES.latitude));
}
