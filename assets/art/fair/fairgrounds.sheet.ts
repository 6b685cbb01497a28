import { fairgrounds } from '#shared/maps/fairgrounds.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { numbered } from '#shared/maps/scenery.ts';
import { loop } from '../land/canvas.ts';
import { COUNTRYSIDE } from '../land/countryside.ts';
import { PLANTS } from '../land/plants.ts';
import { building, built, plant, variants, type Catalogue } from '../land/scenery.ts';
import { placeSprites } from '../land/sprites.ts';
import { bench } from '../land/waymarks.ts';
import type { Sheet } from '../paint/sheet.ts';
import { flagpole, planter } from '../town/street.ts';
import { goat, lemonadeStand, picnicTable, prizePig, showRing, strawBales } from './furniture.ts';
import { exhibitionHall, grandstand, roundBarn } from './halls.ts';
import { bigTop, cornDogStand, fairArch, ferrisWheel, highStriker, ticketBooth } from './midway.ts';
import { lightPole, pennant, stringLights } from './trimmings.ts';

const FAIR: Catalogue = {
  'exhibition-hall': building((season) => loop(3, (gust) => exhibitionHall(season, gust))),
  'round-barn': building(roundBarn),
  grandstand: building(() => loop(3, grandstand)),
  'ferris-wheel': built(() => loop(6, ferrisWheel)),
  'corn-dog-stand': building(cornDogStand),
  'ticket-booth': building(ticketBooth),
  'fair-arch': built(() => loop(4, fairArch)),
  'big-top': plant((season) => loop(4, (gust) => bigTop(season, gust)), 'building'),
  'high-striker': built(highStriker),
  'show-ring': built(showRing, 'none'),
  'prize-pig': built(prizePig),
  'straw-bales': built(strawBales),
  'picnic-table-0': built((season) => picnicTable(season, true)),
  'picnic-table-1': built((season) => picnicTable(season, false)),
  'lemonade-stand': built(lemonadeStand),
  goat: plant(() => loop(4, goat)),
  'string-lights': plant(() => loop(4, (gust) => stringLights(5 * TILE_PX, gust))),
  'light-pole': plant(lightPole),
  ...variants(numbered('pennant', 3), (n) => plant(() => loop(6, (gust) => pennant(n, gust)))),
  ...variants(numbered('planter', 2), (n) => plant((season) => planter(season, n))),
  flagpole: plant(() => loop(6, flagpole)),
  'fair-bench': built(() => bench('barn', 3)),
};

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => placeSprites(fairgrounds, { ...PLANTS, ...COUNTRYSIDE, ...FAIR }),
};
