import type { PersonId } from '#shared/domain/people.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { WHEREABOUTS } from '../../content/people.ts';
import { definePoint, type Reader } from '../../kernel/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { weatherNow } from '../weather/index.ts';
import { fixtureOf, outOfReach, spotOf, type Site } from '../world/index.ts';

/** The fixture across which someone at each of these spots is spoken to. */
const COUNTERS: Readonly<Record<string, string>> = {
  frank: 'frank-stall',
  tanner: 'supply-counter',
  june: 'post-counter',
  agnes: 'diner-counter',
};

/** Business that can be done with a person, which is offered ahead of talk. */
export const dealings = definePoint<{ person: PersonId; offer(): Offer }>('people.dealings');

export function whereIs(game: Reader, person: PersonId): { stands: Site; counter: Site | null } | null {
  const where = WHEREABOUTS[person]({ day: today(game), minute: minuteNow(game), sky: weatherNow(game).sky });
  if (!where) return null;
  const counter = COUNTERS[where.spot];
  return {
    stands: { place: where.place, area: { ...spotOf(where.place, where.spot), w: 1, h: 1 } },
    counter: counter === undefined ? null : fixtureOf(where.place, counter),
  };
}

export function cannotMeet(game: Reader, person: PersonId): Message | null {
  const where = whereIs(game, person);
  if (!where) return message(`refusal.away.${person}`);
  return outOfReach(game, where.stands) && outOfReach(game, where.counter ?? where.stands);
}
