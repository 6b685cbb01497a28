import type { Sheet } from '../paint/sheet.ts';
import { HAIR_COLOURS } from '../people/cast.ts';
import { album } from './album.ts';
import { apiaries } from './apiaries.ts';
import { pageEmblems } from './emblems.ts';
import { outings } from './outings.ts';
import { porch } from './porch.ts';
import { stalls } from './stalls.ts';

export const sheet: Sheet = {
  output: 'files',
  materials: HAIR_COLOURS,
  paint: () => ({ porch: porch(), ...pageEmblems(), ...apiaries(), ...stalls(), ...album(), ...outings() }),
};
