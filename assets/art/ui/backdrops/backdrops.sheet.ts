import { SCENERY_SEASONS } from '#shared/domain/scenery-season.ts';
import { paintedFor } from '../../land/snow.ts';
import type { Sheet } from '../../paint/sheet.ts';
import { bedroom } from './bedroom.ts';
import { pickup } from './pickup.ts';
import { shop, tannerBelow } from './shop.ts';
import { frankBelow, square, stall } from './stall.ts';

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    shop: shop(),
    bedroom: bedroom(),
    'tanner-below': tannerBelow(),
    'frank-below': frankBelow(),
    stall: stall(),
    pickup: pickup(),
    ...Object.fromEntries(SCENERY_SEASONS.map((season) => [`square-${season}`, paintedFor(season, square)])),
  }),
};
