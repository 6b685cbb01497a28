import type { PlaceMap } from './place.ts';
import { tiles, walled } from './room.ts';

const DOOR = tiles(9, 12, 2);

export const diner: PlaceMap = {
  id: 'diner',
  indoors: true,
  terrain: walled(21, DOOR),
  props: [],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-diner' }],
  spots: { 'from-cedar-bend': { x: 10, y: 11 }, agnes: { x: 7, y: 4 }, 'bob-diner': { x: 12, y: 7 } },
  fixtures: { 'diner-counter': tiles(6, 5, 3) },
  hiveStands: [],
  ambience: [],
};
