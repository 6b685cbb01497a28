import { dateOf } from '#shared/domain/calendar.ts';
import type { PersonId } from '#shared/domain/people.ts';
import type { Sky } from '#shared/domain/weather.ts';
import type { PlaceId } from '#shared/maps/place.ts';

export interface Moment {
  day: number;
  hour: number;
  sky: Sky;
}

const MARKET_HOURS = { from: 6, to: 18 };
const SHOP_HOURS = { from: 6, to: 20 };

/** Frank comes out to the farm once, on the second day, to see the new keeper's first jars. */
export const FRANKS_CALL_DAY = 1;

export const isMarketDay = (day: number): boolean => dateOf(day).weekday === 'saturday';

const within = (hour: number, { from, to }: { from: number; to: number }): boolean => hour >= from && hour < to;

/** Where each person is, as a spot on a map, or null if they are nowhere that the player can go. */
export const WHEREABOUTS: Readonly<Record<PersonId, (now: Moment) => { place: PlaceId; spot: string } | null>> = {
  bob({ hour, sky }) {
    if (hour >= 21 || sky === 'cold' || sky === 'rainy') return { place: 'farmhouse', spot: 'bob-kitchen' };
    return { place: 'home', spot: hour < 17 ? 'bob-yard' : 'bob-porch' };
  },
  frank({ day, hour }) {
    if (!within(hour, MARKET_HOURS)) return null;
    if (day === FRANKS_CALL_DAY) return { place: 'home', spot: 'frank-call' };
    return isMarketDay(day) ? { place: 'cedar-bend', spot: 'frank' } : null;
  },
  tanner: ({ hour }) => (within(hour, SHOP_HOURS) ? { place: 'feed-supply', spot: 'tanner' } : null),
};
