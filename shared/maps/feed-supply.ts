import type { PlaceMap } from './place.ts';
import { tiles, walled } from './room.ts';

const DOOR = tiles(9, 12, 2);

export const feedSupply: PlaceMap = {
  id: 'feed-supply',
  indoors: true,
  terrain: walled(21, DOOR),
  props: [],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-feed-supply' }],
  spots: { 'from-cedar-bend': { x: 10, y: 11 }, tanner: { x: 10, y: 4 } },
  fixtures: { 'supply-counter': tiles(8, 5, 5) },
  hiveStands: [],
  ambience: [],
};
