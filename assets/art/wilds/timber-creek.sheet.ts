import { timberCreek } from '#shared/maps/timber-creek.ts';
import { COUNTRYSIDE } from '../land/countryside.ts';
import { PLANTS } from '../land/plants.ts';
import { placeSprites } from '../land/sprites.ts';
import type { Sheet } from '../paint/sheet.ts';

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => placeSprites(timberCreek, { ...PLANTS, ...COUNTRYSIDE }),
};
