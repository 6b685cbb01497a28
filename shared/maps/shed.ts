import type { PlaceMap } from './place.ts';
import { tiles, walled } from './room.ts';

const DOOR = tiles(6, 10, 2);

export const shed: PlaceMap = {
  id: 'shed',
  indoors: true,
  terrain: walled(15, DOOR),
  props: [],
  exits: [{ area: DOOR, to: 'home', spot: 'from-shed' }],
  spots: { 'from-home': { x: 7, y: 9 } },
  fixtures: { chest: tiles(9, 3, 2), workbench: tiles(4, 3, 3) },
  hiveStands: [],
  ambience: [],
};
