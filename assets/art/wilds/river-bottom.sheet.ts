import { MIDSTREAM, riverBottom } from '#shared/maps/river-bottom.ts';
import { numbered } from '#shared/maps/scenery.ts';
import { loop } from '../land/canvas.ts';
import { PLANTS, tree } from '../land/plants.ts';
import { building, built, plant, variants, type Catalogue } from '../land/scenery.ts';
import { COUNTRYSIDE } from '../land/countryside.ts';
import { placeSprites } from '../land/sprites.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bottomland } from './river.ts';
import { campfire, COTTONWOOD, driftwood, floodMarker, heron, shack, turtles } from './riverside.ts';
import { ironSpan, pier, timberSpan } from './trestle.ts';
import { current, deck, RUNNING_WATER } from './waters.ts';

const RIVERSIDE: Catalogue = {
  'cottonwood-0': tree(COTTONWOOD, 41),
  'cottonwood-1': tree(
    {
      ...COTTONWOOD,
      masses: COTTONWOOD.masses.map(([x, y, a, b]) => [x * -0.85, y * 0.9, a, b]),
      girth: 11,
      crook: -5,
    },
    42,
  ),
  ...variants(MIDSTREAM, (n) => plant(() => loop(8, (angle) => current(n + 9, angle)), 'none')),
  ...variants(numbered('driftwood', 2), (n) => built(() => driftwood(n))),
  'iron-span': built(ironSpan),
  'timber-span': built(timberSpan),
  pier: plant(pier),
  shack: building(shack),
  dock: plant((season) => deck(104, season), 'none'),
  'flood-marker': built(floodMarker),
  campfire: built(campfire, 'none'),
  heron: plant(
    (season) => (season === 'winter' ? null : Array.from({ length: 24 }, (_, frame) => heron(frame))),
    'none',
  ),
  turtles: built((season) => loop(season === 'winter' ? 1 : 12, (nod) => turtles(season, nod)), 'none'),
};

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => placeSprites(riverBottom, { ...PLANTS, ...COUNTRYSIDE, ...RUNNING_WATER, ...RIVERSIDE }, bottomland()),
};
