import { z } from 'zod';
import { countyView, travelTo, type PlaceView } from '#shared/contracts/travel.ts';
import { PERSON_IDS } from '#shared/domain/people.ts';
import { ALL_PLACE_IDS, COUNTY_PLACE_IDS, onCountyMap, type CountyPlaceId, type PlaceId } from '#shared/maps/place.ts';
import { message } from '#shared/protocol/message.ts';
import { hoursOf, isOpen, whyShut } from '../../content/hours.ts';
import { defineSlice, handle, on, refuse, show, type Feature, type Reader } from '../../kernel/index.ts';
import { free } from '../activity/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { allHives, standSite } from '../hives/index.ts';
import { whereIs } from '../people/index.ts';
import { arriveAt, arrived, barredDoors, placeNow, tileNow } from '../world/index.ts';
import { journey, type Journey } from './journey.ts';

export { journey };

const slice = defineSlice('travel', z.object({ visited: z.array(z.enum(ALL_PLACE_IDS)) }), { visited: [] });

const hasVisited = (game: Reader, place: PlaceId): boolean => game.read(slice).visited.includes(place);
const isBarred = (game: Reader, place: PlaceId): boolean => game.gather(barredDoors).some(({ to }) => to === place);
const journeyTo = (game: Reader, place: PlaceId): Journey | null => journey(placeNow(game), tileNow(game), place);

function hoursAt(game: Reader, place: PlaceId): PlaceView['hours'] {
  const business = place === 'cedar-bend' ? 'market' : place;
  const times = hoursOf(business);
  const open = !isBarred(game, place) && isOpen(business, today(game), minuteNow(game));
  return times && { times, open, now: message(open ? 'hours.open' : 'hours.shut', { business }) };
}

const describe = (game: Reader, id: CountyPlaceId, people: PlaceView['people']): PlaceView => ({
  id,
  name: message(`world.place.${id}`),
  about: message(`county.about.${id}`),
  visited: hasVisited(game, id),
  hours: hoursAt(game, id),
  people,
  hives: allHives(game).flatMap((hive) => (standSite(hive.stand).place === id ? hive.id : [])),
  travel: game.offer(travelTo({ place: id }), message('offer.travel')),
});

export const travel: Feature = {
  slices: [slice],
  views: [
    show(countyView, (game) => {
      const found = PERSON_IDS.map((person) => whereIs(game, person)?.stands.place);
      const peopleAt = (id: CountyPlaceId) => PERSON_IDS.filter((_, nth) => found[nth] === id);
      return {
        here: onCountyMap(placeNow(game)),
        places: COUNTY_PLACE_IDS.map((id) => describe(game, id, peopleAt(id))),
      };
    }),
  ],
  listeners: [
    on(arrived, (game, place) => {
      if (!hasVisited(game, place)) game.edit(slice).visited.push(place);
    }),
  ],
  handlers: [
    handle(travelTo, {
      check(game, { place }) {
        if (place === placeNow(game)) return refuse(message('refusal.alreadyThere'));
        if (isBarred(game, place)) return refuse(message('refusal.barred'));
        const way = hasVisited(game, place) && journeyTo(game, place);
        if (!way) return refuse(message('refusal.unvisited'));
        const { minutes } = way;
        const shut = whyShut(place, today(game), minuteNow(game) + minutes);
        const shutsOnTheWay = shut && isOpen(place, today(game), minuteNow(game));
        return { cost: { minutes }, refusals: [free(game), shutsOnTheWay ? message('refusal.shutsOnTheWay') : shut] };
      },
      apply: (game, { place }) => arriveAt(game, place, journeyTo(game, place)!.spot),
    }),
  ],
};
