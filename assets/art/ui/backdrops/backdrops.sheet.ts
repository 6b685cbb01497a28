import { SCENERY_SEASONS } from '#shared/domain/scenery-season.ts';
import { paintedFor } from '../../land/snow.ts';
import { agnesBelow } from '../../counters/diner.ts';
import { juneBelow } from '../../counters/post-office.ts';
import type { Sheet } from '../../paint/sheet.ts';
import { bedroom } from './bedroom.ts';
import { pickup } from './pickup.ts';
import { oddments, shelfBoard, shop, tannerBelow } from './shop.ts';
import { frankBelow, square, stall } from './stall.ts';

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    shop: shop(),
    'shelf-board': shelfBoard(),
    bedroom: bedroom(),
    'tanner-below': tannerBelow(),
    'frank-below': frankBelow(),
    'june-below': juneBelow(),
    'agnes-below': agnesBelow(),
    ...Object.fromEntries(oddments().map((img, i) => [`oddment-${i}`, img])),
    stall: stall(),
    pickup: pickup(),
    ...Object.fromEntries(SCENERY_SEASONS.map((season) => [`square-${season}`, paintedFor(season, square)])),
  }),
};
