import type { PlaceId } from '#shared/maps/place.ts';

/** Scenery that is only for looking at, and how many remarks the player has for each, which change by the day. */
export const SIGHTS: Readonly<Record<PlaceId, Readonly<Record<string, number>>>> = {
  home: { 'dead-hives': 3, mailbox: 2, signpost: 1, 'honey-stand': 2 },
  shed: {},
  diner: {},
  'feed-supply': {},
  'post-office': {},
  'grange-hall': {},
  'county-road': {},
  'timber-creek': {},
  'river-bottom': {},
  farmhouse: { bookshelf: 4, stove: 2, desk: 2, photo: 1 },
  'cedar-bend': { 'notice-board': 3, signpost: 1 },
};
