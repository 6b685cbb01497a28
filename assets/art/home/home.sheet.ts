import { home } from '#shared/maps/home.ts';
import { loop } from '../land/canvas.ts';
import { COUNTRYSIDE } from '../land/countryside.ts';
import { PLANTS } from '../land/plants.ts';
import { building, built, plant, type Catalogue } from '../land/scenery.ts';
import { looseShadow } from '../land/shadows.ts';
import { placeSprites } from '../land/sprites.ts';
import { signpost } from '../land/waymarks.ts';
import { peggedNotes } from '../orders/stand.ts';
import type { Sheet } from '../paint/sheet.ts';
import { deadHives, extractor, honeyStand, packageOfBees } from './beeyard.ts';
import {
  choppingBlock,
  flowerpots,
  orchardCrates,
  rockingChair,
  scarecrow,
  washing,
  wheelbarrow,
  woodpile,
} from './chores.ts';
import { homeGrounds } from './grounds.ts';
import { house, porchRail } from './house.ts';
import { coop, shed } from './outbuildings.ts';
import { fieldGate, plotSign, standpipe } from './plots.ts';
import { tractor } from './tractor.ts';
import { windmill } from './windmill.ts';
import { seedParcel } from '../grove/ground.ts';

const FARM: Catalogue = {
  house: building(house),
  'porch-west': plant(() => porchRail(142, 176, [173]), 'none'),
  'porch-east': plant(() => porchRail(224, 302, [222, 298]), 'none'),
  'rocking-chair': plant(rockingChair, 'none'),
  shed: building(shed),
  coop: building(coop),
  windmill: plant(() => loop(4, windmill)),
  extractor: built(extractor),
  'dead-hives': built(deadHives),
  'honey-stand': built(honeyStand),
  washing: built((season) => (season === 'winter' ? washing(season, 0) : loop(6, (gust) => washing(season, gust)))),
  woodpile: built(woodpile),
  'chopping-block': built(choppingBlock),
  flowerpots: built(flowerpots),
  wheelbarrow: built(wheelbarrow),
  scarecrow: built(() => loop(4, scarecrow)),
  'orchard-crates': built(orchardCrates),

  'garden-sign': built(() => plotSign('KITCHEN', 'GARDEN')),
  'field-sign': built(() => plotSign('BACK', 'FIELD')),
  'field-gate': built(fieldGate),
  standpipe: built(standpipe),
  tractor: built(tractor),
  signpost: built(() => signpost('CEDAR BEND', 1)),
};

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => ({
    ...placeSprites(home, { ...PLANTS, ...COUNTRYSIDE, ...FARM }, homeGrounds),
    ...Object.fromEntries([1, 2, 3].map((count) => [`stand-notes-${count}`, peggedNotes(count)])),
    'seed-parcel': seedParcel(),
    'seed-parcel.shadow': looseShadow(12),
    'package-bees': packageOfBees(),
    'package-bees.shadow': looseShadow(14),
  }),
};
