import { dateOf, type Weekday } from '#shared/domain/calendar.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { message, type Message } from '#shared/protocol/message.ts';

export type Business = PlaceId | 'market';

interface Hours {
  from: number;
  to: number;
  only?: Weekday;
  except?: Weekday;
}

/** A place that is not listed never shuts. */
const HOURS: Readonly<Partial<Record<Business, Hours>>> = {
  'feed-supply': { from: 6, to: 20 },
  diner: { from: 6, to: 21 },
  'post-office': { from: 7, to: 17, except: 'sunday' },
  'grange-hall': { from: 8, to: 22 },
  library: { from: 9, to: 20 },
  market: { from: 6, to: 18, only: 'saturday' },
};

export function isOpen(business: Business, day: number, minute: number): boolean {
  const hours = HOURS[business];
  if (!hours) return true;
  const { weekday } = dateOf(day);
  const isItsDay = weekday !== hours.except && weekday === (hours.only ?? weekday);
  return isItsDay && minute >= hours.from * 60 && minute < hours.to * 60;
}

/** Bees are best opened from this minute on. */
export const WARM_OF_THE_DAY = 10 * 60;

/** From this minute on, a hive can be moved with all its foragers. */
export const FORAGERS_HOME = 19 * 60;

export const openingsOn = (day: number): { business: Business; minute: number }[] =>
  (Object.keys(HOURS) as Business[])
    .map((business) => ({ business, minute: HOURS[business]!.from * 60 }))
    .filter(({ business, minute }) => isOpen(business, day, minute));

export function hoursOf(business: Business): Message | null {
  const hours = HOURS[business];
  if (!hours) return null;
  const times = { fromMinute: hours.from * 60, toMinute: hours.to * 60 };
  if (hours.only) return message('hours.only', { ...times, on: message(`weekday.${hours.only}`) });
  if (hours.except) return message('hours.except', { ...times, on: message(`weekday.${hours.except}`) });
  return message('hours.daily', times);
}

export const whyShut = (place: PlaceId, day: number, minute: number): Message | null =>
  isOpen(place, day, minute)
    ? null
    : message('refusal.shut', { place: message(`world.place.${place}`), hours: hoursOf(place)! });
