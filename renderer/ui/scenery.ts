import type { StatusView } from '#shared/contracts/status.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { type ScenerySeason, scenerySeason } from '#shared/domain/scenery-season.ts';
import { isRaining, type Sky } from '#shared/domain/weather.ts';
import { type Daylight, daylightAt } from '../world/light/daylight.ts';

export interface Scenery {
  season: ScenerySeason;
  /** `dawn` is any low sun. */
  sky: 'day' | 'dawn' | 'grey' | 'night';
  raining: boolean;
  /** Without it, a painting shows in its own colours. */
  light?: Daylight;
}

export function skyUnder({ dark, haze: [red] }: Daylight, sky: Sky): Scenery['sky'] {
  if (dark > 0.6) return 'night';
  if (sky === 'overcast' || sky === 'rainy') return 'grey';
  return red > 0.025 ? 'dawn' : 'day';
}

/** How the outdoors looks, by the same season and sun as the world. */
export function sceneryAt({ day, minute, weather, snowCm }: StatusView): Required<Scenery> {
  const { sky } = weather;
  const date = dateOf(day);
  const light = daylightAt(date.month, minute, sky, false);
  return { season: scenerySeason(date, snowCm), sky: skyUnder(light, sky), raining: isRaining(weather), light };
}
