import { dateOf, type Season } from '#shared/domain/calendar.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import type { Sky } from '#shared/domain/weather.ts';
import { type Daylight, daylightAt } from '../world/light/daylight.ts';

export interface Scenery {
  season: Season;
  /** `dawn` is any low sun. */
  sky: 'day' | 'dawn' | 'grey' | 'night';
  raining: boolean;
  /** Without it, a painting shows in its own colours. */
  light?: Daylight;
}

function skyUnder({ dark, haze: [red] }: Daylight, sky: Sky): Scenery['sky'] {
  if (dark > 0.6) return 'night';
  if (sky === 'overcast' || sky === 'rainy') return 'grey';
  return red > 0.025 ? 'dawn' : 'day';
}

/** How the outdoors looks, by the same season and sun as the world. */
export function sceneryAt(day: number, minute: number, sky: Sky): Required<Scenery> {
  const date = dateOf(day);
  const light = daylightAt(date.month, minute, sky, false);
  return { season: scenerySeason(date), sky: skyUnder(light, sky), raining: sky === 'rainy', light };
}
