import { remarked } from '#shared/contracts/notices.ts';
import { lookAt, step, worldView, type WorldView } from '#shared/contracts/world.ts';
import { isWalkable, PLACES } from '#shared/maps/index.ts';
import type { Exit, PlaceId, Tile } from '#shared/maps/place.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { isFairDay } from '../../content/fair.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { whyShut } from '../../content/hours.ts';
import { SIGHTS } from '../../content/sights.ts';
import { definePoint, handle, provide, refuse, show, type Feature, type Reader } from '../../kernel/index.ts';
import { free } from '../activity/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { countOf, heldSlot, stackAt } from '../inventory/index.ts';
import {
  arriveAt,
  chores,
  fixtureOf,
  stepsAway,
  outOfReach,
  placeNow,
  scenery,
  slice,
  stepsTo,
  things,
  type Placed,
} from './position.ts';

export {
  arriveAt,
  arrived,
  chores,
  stepsTo,
  tileNow,
  fixtureOf,
  isBeside,
  outOfReach,
  placeNow,
  scenery,
  spotOf,
  stepsAway,
  things,
  type Placed,
  type Site,
} from './position.ts';

/** Something to do at what is otherwise only a sight. */
export const workAtSights = definePoint<{ fixture: string; offer(): Offer }>('world.workAtSights');

/** Why a place cannot be entered yet, whatever the hour. */
export const barredDoors = definePoint<{ to: PlaceId; reason: Message }>('world.barredDoors');

const exitAt = (game: Reader, tile: Tile): Exit | undefined =>
  PLACES[placeNow(game)].exits.find(({ area }) => stepsTo(tile, area) === 0);

/** Only the way into a place is ever barred, so nobody is locked in. */
const barring = (game: Reader, exit: Exit | undefined): Message | null =>
  exit
    ? (game.gather(barredDoors).find(({ to }) => to === exit.to)?.reason ??
      whyShut(exit.to, today(game), minuteNow(game)))
    : null;

const MOST_OFFERS = 3;

function thingsIn(game: Reader, place: PlaceId): Placed[] {
  const here = game.gather(things).filter((thing) => thing.place === place);
  const toDo = game.gather(chores).filter((chore) => chore.place === place);
  if (toDo.length === 0) return here;
  const bare = Object.keys(PLACES[place].fixtures)
    .filter((id) => toDo.some(({ thing }) => thing === id) && !here.some((thing) => thing.id === id))
    .map((id) => scenery(place, id, () => []));
  return [...here, ...bare].map((thing) => ({
    ...thing,
    offers() {
      const own = thing.offers();
      const mine = toDo.filter((chore) => chore.thing === thing.id);
      const added = mine.filter(({ last }) => !last).map((chore) => chore.offer());
      const trailing = mine.filter(({ last }) => last).map((chore) => chore.offer());
      // One that cannot be done yet must not crowd out what can.
      const waiting = added.filter((offer) => !isEnabled(offer));
      return [...added.filter(isEnabled), ...own, ...trailing, ...waiting].slice(0, MOST_OFFERS);
    },
  }));
}

function viewOf(game: Reader): WorldView {
  const { place, x, y, arrivals } = game.read(slice);
  return {
    place,
    tile: { x, y },
    arrivals,
    shutDoors: PLACES[place].exits.flatMap((exit) => {
      const reason = barring(game, exit);
      return reason ? [{ to: exit.to, area: exit.area, reason }] : [];
    }),
    suited: countOf(game, 'bee-suit') > 0,
    held: stackAt(game, heldSlot(game))?.item ?? null,
    things: thingsIn(game, place).map((thing) => ({
      id: thing.id,
      name: thing.name,
      area: thing.area,
      look: thing.look,
      offers: !free(game) && stepsAway(game, thing) <= (thing.reach ?? 1) ? thing.offers() : [],
    })),
  };
}

export const world: Feature = {
  slices: [slice],
  begin: (game) => arriveAt(game, 'home', 'start'),
  views: [show(worldView, viewOf)],
  provisions: [
    provide(things, (game) =>
      Object.keys(SIGHTS[placeNow(game)]).map((fixture) =>
        scenery(placeNow(game), fixture, () => [
          ...game.gather(workAtSights).flatMap((work) => (work.fixture === fixture ? [work.offer()] : [])),
          game.offer(lookAt({ fixture }), message('offer.look')),
        ]),
      ),
    ),
  ],
  handlers: [
    handle(step, {
      check: (game, tile) => ({
        refusals: [
          free(game),
          stepsTo(game.read(slice), { ...tile, w: 1, h: 1 }) > 1 && message('refusal.tooFar'),
          !isWalkable(placeNow(game), tile.x, tile.y) && message('refusal.blocked'),
          barring(game, exitAt(game, tile)),
        ],
      }),
      apply(game, tile) {
        const exit = exitAt(game, tile);
        if (exit) arriveAt(game, exit.to, exit.spot);
        else Object.assign(game.edit(slice), tile);
      },
    }),
    handle(lookAt, {
      check: (game, { fixture }) =>
        Object.hasOwn(SIGHTS[placeNow(game)], fixture)
          ? { refusals: [outOfReach(game, fixtureOf(placeNow(game), fixture))] }
          : refuse(message('refusal.nothingThere')),
      apply(game, { fixture }) {
        const remark = (today(game) % SIGHTS[placeNow(game)][fixture]!) + 1;
        const atTheFair = placeNow(game) === 'fairgrounds' && isFairDay(today(game));
        const key = atTheFair ? `sight.fair.${fixture}` : `sight.${placeNow(game)}.${fixture}.${remark}`;
        game.emit(remarked, { thing: null, text: message(key) });
      },
    }),
  ],
  faults(game) {
    const { place, x, y } = game.read(slice);
    return [PLACES[place].terrain[y]?.[x] === undefined && 'the player is off the map'];
  },
};
