import type { Sheet } from '../paint/sheet.ts';
import { film, projector, REEL_TURNS } from './projector.ts';
import { parlourWall, sconce, tableEdge } from './room.ts';

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    wall: parlourWall(),
    table: tableEdge(),
    sconce: sconce(),
    film: film(),
    ...Object.fromEntries(Array.from({ length: REEL_TURNS }, (_, turn) => [`projector-${turn}`, projector(turn)])),
  }),
};
