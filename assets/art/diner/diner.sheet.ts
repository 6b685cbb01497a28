import { diner } from '#shared/maps/diner.ts';
import { coatStand } from '../farmhouse/kitchen.ts';
import { fern } from '../farmhouse/parlour.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bySeason, frames, furnish, raised, shining } from '../rooms/furnish.ts';
import { pendant } from '../rooms/lamps.ts';
import { garland, jug } from '../rooms/seasonal.ts';
import { SITTING_FRAMES } from '../rooms/sitters.ts';
import { backBar, cooler, counter, griddle, urn } from './counter.ts';
import {
  coffeeClub,
  emptyBooth,
  gumballs,
  jukebox,
  leftBooth,
  reader,
  specials,
  stool,
  trucker,
  twoTop,
} from './seats.ts';
import { fan, neon, paintBare } from './walls.ts';
import { papers } from './papers.ts';

const lamp = pendant(14, 'barn', 3);

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(diner, paintBare, {
      counter: counter(),
      'back-bar': backBar(),
      cooler: cooler(),
      stool: stool(),
      booth: emptyBooth(),
      'booth-left': leftBooth(),
      gumballs: gumballs(),
      'coat-stand': coatStand(),
      specials: specials(),
      'two-top': twoTop(),
      fern: fern(),
      neon: neon(),
      'neon.glow': shining(neon(), ['bloom', 'teal']),
      pendant: lamp,
      'pendant.glow': shining(lamp),
      ...frames('griddle', 4, griddle),
      ...frames('urn', 4, urn),
      ...frames('fan', 4, fan),
      ...frames('jukebox', 4, jukebox),
      ...frames('trucker', SITTING_FRAMES, trucker),
      ...frames('booth-club', SITTING_FRAMES, coffeeClub),
      ...frames('booth-reader', SITTING_FRAMES, reader),
      ...bySeason('garland', (season) => garland(192, season)),
      ...bySeason('jug', (season) => raised(jug(season), 42)),
      papers: papers(),
    }),
};
