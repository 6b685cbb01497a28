import { SEASONS } from '#shared/domain/calendar.ts';
import type { Sheet } from '../../paint/sheet.ts';
import { bedroom } from './bedroom.ts';
import { shop, tannerBelow } from './shop.ts';
import { frankBelow, stall } from './stall.ts';

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    shop: shop(),
    bedroom: bedroom(),
    'tanner-below': tannerBelow(),
    'frank-below': frankBelow(),
    ...Object.fromEntries(SEASONS.map((season) => [`stall-${season}`, stall(season)])),
  }),
};
