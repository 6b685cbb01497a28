import type { PlaceMap } from './place.ts';
import { tiles, walled } from './room.ts';

const DOOR = tiles(11, 13, 2);

export const grangeHall: PlaceMap = {
  id: 'grange-hall',
  indoors: true,
  terrain: walled(24, DOOR),
  props: [],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-grange-hall' }],
  spots: { 'from-cedar-bend': { x: 12, y: 12 } },
  fixtures: {},
  hiveStands: [],
  ambience: [],
};
