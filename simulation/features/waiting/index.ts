import { noticed } from '#shared/contracts/notices.ts';
import {
  LATEST_WAIT_MINUTE,
  waitingView,
  waitUntil,
  type Awaited,
  type WaitingView,
} from '#shared/contracts/waiting.ts';
import { onCountyMap, type PlaceId } from '#shared/maps/place.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isMeetingDay, MEETING } from '../../content/club.ts';
import { CRAFT_FAIR_HOURS, isCraftFairDay } from '../../content/craft-fair.ts';
import { FAIR_HOURS, isFairDay } from '../../content/fair.ts';
import { gatheringOn, GATHERINGS, VENUES } from '../../content/gatherings.ts';
import { FORAGERS_HOME, openingsOn, WARM_OF_THE_DAY } from '../../content/hours.ts';
import { handle, show, type Feature, type Reader } from '../../kernel/index.ts';
import { free } from '../activity/index.ts';
import { clockTicked, minuteNow, today } from '../clock/index.ts';
import { barredDoors } from '../world/index.ts';

type Beginning = Omit<Awaited, 'offer'> & { what: Message };

const event = (key: string, minute: number, place: PlaceId): Beginning => ({
  minute,
  what: message(key),
  subject: onCountyMap(place),
  festive: true,
});

function beginningsToday(game: Reader): Beginning[] {
  const day = today(game);
  const barred = game.gather(barredDoors);
  const openings = openingsOn(day).filter(({ business }) => !barred.some(({ to }) => to === business));
  const gathering = gatheringOn(day);
  const held = gathering && GATHERINGS[gathering];
  const events = [
    isMeetingDay(day) && event('wait.club', MEETING.signInMinute, 'grange-hall'),
    isFairDay(day) && event('wait.fair', FAIR_HOURS.fromMinute, 'fairgrounds'),
    isCraftFairDay(day) && event('wait.fair', CRAFT_FAIR_HOURS.fromMinute, 'grange-hall'),
    held && event(`gathering.${gathering}`, held.fromMinute, VENUES[held.venue].place),
  ];
  return [
    ...events.filter((one) => !!one),
    ...openings.map(({ business, minute }) => ({
      minute,
      what: message('wait.opens', { place: message(`world.place.${business}`) }),
      subject: onCountyMap(business === 'market' ? 'cedar-bend' : business),
    })),
    { minute: WARM_OF_THE_DAY, what: message('wait.warm'), subject: 'warm' },
    { minute: FORAGERS_HOME, what: message('wait.foragers'), subject: 'foragers' },
  ];
}

function viewOf(game: Reader): WaitingView {
  const now = minuteNow(game);
  const hours: number[] = [];
  for (let minute = now - (now % 60) + 60; minute <= LATEST_WAIT_MINUTE; minute += 60) hours.push(minute);
  return {
    awaited: beginningsToday(game)
      .filter(({ minute }) => minute > now)
      .toSorted((one, other) => one.minute - other.minute)
      .map(({ what, ...one }) => ({ ...one, offer: game.offer(waitUntil({ minute: one.minute }), what) })),
    hours: hours.map((minute) => ({
      minute,
      offer: game.offer(waitUntil({ minute }), message('wait.hour', { minute })),
    })),
  };
}

/** Lets the hours go by, wherever the player stands. It gives no energy back. */
export const waiting: Feature = {
  views: [show(waitingView, viewOf)],
  handlers: [
    handle(waitUntil, {
      check: (game, { minute }) => ({
        cost: { minutes: Math.max(0, minute - minuteNow(game)) },
        refusals: [free(game), minute <= minuteNow(game) && message('wait.past')],
      }),
      apply(game, { minute }) {
        game.emit(noticed, { tone: 'info', text: message('wait.done', { minute }) });
        game.emit(clockTicked, null);
      },
    }),
  ],
};
