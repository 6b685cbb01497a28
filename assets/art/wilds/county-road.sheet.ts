import { BEANS, countyRoad } from '#shared/maps/county-road.ts';
import { numbered } from '#shared/maps/scenery.ts';
import { loop } from '../land/canvas.ts';
import { PLANTS } from '../land/plants.ts';
import { building, built, plant, variants, type Catalogue } from '../land/scenery.ts';
import { signpost } from '../land/waymarks.ts';
import { COUNTRYSIDE } from '../land/countryside.ts';
import { bank } from '../land/relief.ts';
import { placeSprites, type Retouch } from '../land/sprites.ts';
import type { Sheet } from '../paint/sheet.ts';
import { yardFurniture } from '../yards/furniture.ts';
import { church, headstone } from './church.ts';
import { cottage, darlenesHives, roseArch } from './cottage.ts';
import { beans, grainBin, hayRake } from './fields.ts';
import { barricade, billboard, culvert, mailboxes, pole, stopSign, wires } from './roadside.ts';
import { pheasant } from './wildlife.ts';
import { deck, handrail, RUNNING_WATER } from './waters.ts';

const CROSSROADS: Catalogue = {
  cottage: building(cottage),
  'darlenes-hives': built(darlenesHives),
  'rose-arch': built(roseArch),
  church: building(church),
  ...variants(numbered('headstone', 4), (n) => built((season) => headstone(n, season))),
  ...variants(BEANS, (n) => plant((season) => beans(season, n), 'none')),
  'grain-bin': building(grainBin),
  'hay-rake': built(hayRake),
  pole: built(pole),
  wires: plant((season) => loop(8, (gust) => wires(season, gust)), 'none'),
  billboard: built(billboard),
  mailboxes: built(mailboxes),
  'stop-sign': built(stopSign),
  barricade: built(barricade),
  culvert: built(() => loop(4, culvert), 'none'),
  pheasant: plant(() => loop(16, pheasant)),
  'plank-bridge': plant((season) => deck(128, season), 'none'),
  handrail: built(() => handrail(120), 'none'),
  'to-timber': built(() => signpost('THE TIMBER', -1)),
};

/** The road was cut below the churchyard and the cottage garden. */
const cutting: Retouch = (g, season) => {
  bank(g, season, 18, 60, 392, 180, 386, 300, 394, 440, 388);
  bank(g, season, 18, 496, 384, 580, 394, 690, 386);
  bank(g, season, 20, 790, 384, 900, 376, 1030, 388);
};

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    placeSprites(
      countyRoad,
      {
        ...PLANTS,
        ...yardFurniture('KUIPER'),
        ...COUNTRYSIDE,
        ...RUNNING_WATER,
        ...CROSSROADS,
      },
      cutting,
    ),
};
