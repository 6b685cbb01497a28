import { postOffice } from '#shared/maps/post-office.ts';
import { fern } from '../farmhouse/parlour.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bySeason, frames, furnish, raised, shining } from '../rooms/furnish.ts';
import { globe } from '../rooms/lamps.ts';
import { garland, jug } from '../rooms/seasonal.ts';
import { boxes, counter, sortingCase } from './counter.ts';
import { flag } from './flag.ts';
import { bench, radiator, writingStand } from './lobby.ts';
import { BEE_FRAMES, hamper, letterBox, liveBees, mailbags, parcels } from './parcels.ts';
import { paintBare } from './walls.ts';
import { catalogues } from './catalogues.ts';

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(postOffice, paintBare, {
      'sorting-case': sortingCase(),
      'writing-stand': writingStand(),
      'letter-box': letterBox(),
      boxes: boxes(),
      flag: flag(),
      counter: counter(),
      hamper: hamper(),
      radiator: radiator(),
      parcels: parcels(),
      mailbags: mailbags(),
      bench: bench(),
      fern: fern(),
      globe: globe(),
      'globe.glow': shining(globe()),
      ...frames('live-bees', BEE_FRAMES, liveBees),
      ...bySeason('garland', (season) => garland(124, season)),
      ...bySeason('jug', (season) => raised(jug(season), 31)),
      catalogues: catalogues(),
    }),
};
