import type { PlaceMap } from './place.ts';
import { tiles, walled } from './room.ts';

const DOOR = tiles(7, 10, 2);

export const postOffice: PlaceMap = {
  id: 'post-office',
  indoors: true,
  terrain: walled(17, DOOR),
  props: [],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-post-office' }],
  spots: { 'from-cedar-bend': { x: 8, y: 9 }, june: { x: 8, y: 4 } },
  fixtures: { 'post-counter': tiles(7, 5, 3) },
  hiveStands: [],
  ambience: [],
};
