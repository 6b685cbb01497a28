import { z } from 'zod';
import type { Thing } from '#shared/contracts/world.ts';
import { PLACES } from '#shared/maps/index.ts';
import { ALL_PLACE_IDS, type Area, type PlaceId, type Tile } from '#shared/maps/place.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { definePoint, defineSignal, defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { free } from '../activity/index.ts';

export const slice = defineSlice(
  'world',
  z.object({ place: z.enum(ALL_PLACE_IDS), x: z.int().min(0), y: z.int().min(0), arrivals: z.int().min(0) }),
  {
    place: 'home',
    x: 0,
    y: 0,
    arrivals: 0,
  },
);

/** A thing as its feature gives it. Its offers are worked out only when the player is within reach. */
export type Placed = Omit<Thing, 'offers'> & { place: PlaceId; reach?: number; offers(): Offer[] };

export const things = definePoint<Placed>('world.things');

/** An offer that a later feature puts first on a thing, or on a fixture that is otherwise only scenery, unless `last`. */
export const chores = definePoint<{ place: PlaceId; thing: string; last?: boolean; offer(): Offer }>('world.chores');

export const arrived = defineSignal<PlaceId>('world.arrived');

export const tileNow = (game: Reader): Tile => game.read(slice);
export const placeNow = (game: Reader): PlaceId => game.read(slice).place;

/** How many steps it is to the nearest tile of an area, as a king moves. */
export const stepsTo = ({ x, y }: Tile, area: Area): number =>
  Math.max(0, area.x - x, x - (area.x + area.w - 1), area.y - y, y - (area.y + area.h - 1));

export function spotOf(place: PlaceId, name: string): Tile {
  const spot = PLACES[place].spots[name];
  if (!spot) throw new Error(`The map of ${place} has no spot called "${name}"`);
  return spot;
}

export interface Site {
  place: PlaceId;
  area: Area;
}

export function fixtureOf(place: PlaceId, name: string): Site {
  const area = PLACES[place].fixtures[name];
  if (!area) throw new Error(`The map of ${place} has no fixture called "${name}"`);
  return { place, area };
}

export const stepsAway = (game: Reader, { place, area }: Site): number =>
  placeNow(game) === place ? stepsTo(game.read(slice), area) : Infinity;

export const isBeside = (game: Reader, site: Site): boolean => stepsAway(game, site) <= 1;

/** Why the player cannot start on something there, if they cannot. */
export const outOfReach = (game: Reader, site: Site): Message | null =>
  free(game) ?? (isBeside(game, site) ? null : message('refusal.tooFar'));

export function arriveAt(game: Writer, place: PlaceId, spot: string | Tile): void {
  const { x, y } = typeof spot === 'string' ? spotOf(place, spot) : spot;
  Object.assign(game.edit(slice), { place, x, y, arrivals: game.read(slice).arrivals + 1 });
  game.emit(arrived, place);
}

/** A piece of the map's scenery that offers something. */
export const scenery = (place: PlaceId, fixture: string, offers: () => Offer[]): Placed => ({
  id: fixture,
  name: message(`thing.${fixture}`),
  ...fixtureOf(place, fixture),
  look: { kind: 'scenery' },
  offers,
});
