import { library } from '#shared/maps/library.ts';
import { cat } from '../farmhouse/hearth.ts';
import { armchair, fern } from '../farmhouse/parlour.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { braidedRug, doormat, layFloor, planks, ragRug } from '../rooms/floors.ts';
import { bySeason, frames, furnish, raised, shining } from '../rooms/furnish.ts';
import { curtains, sash } from '../rooms/hangings.ts';
import { FIRE_FRAMES, globe } from '../rooms/lamps.ts';
import { jug } from '../rooms/seasonal.ts';
import { SITTING_FRAMES } from '../rooms/sitters.ts';
import { faceWall, plaster, wainscot } from '../rooms/walls.ts';
import { easel } from './easel.ts';
import * as furniture from './furniture.ts';

function paintBare(s: Img): void {
  layFloor(s, library, 'soil', planks(72, 8, 4));
  braidedRug(s, 288, 182, 84, 44, [
    ['teal', 1],
    ['teal', 2],
    ['wax', 5],
    ['barn', 3],
    ['teal', 2],
  ]);
  ragRug(
    s,
    [368, 206, 128, 66],
    [
      ['barn', 2],
      ['honey', 4],
      ['barn', 3],
      ['barn', 3],
      ['wax', 5],
    ],
  );
  doormat(s, 262, 296, 'teal', 2);
  faceWall(s, 'teal', plaster(3));
  wainscot(s, 32, 512, 'wood', 2);
  for (const x of [172, 364]) {
    sash(s, x, 40, 'wood', 3);
    curtains(s, x, 40, 'honey', 4);
  }
}

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(library, paintBare, {
      stacks: furniture.stacks(),
      'bee-shelf': furniture.beeShelf(),
      'low-shelf': furniture.lowShelf(),
      'seed-drawers': furniture.seedDrawers(),
      'window-seat': furniture.windowSeat(),
      'bloom-register': furniture.bloomRegister(),
      'reading-table': furniture.readingTable(),
      'library-desk': furniture.libraryDesk(),
      trolley: furniture.trolley(),
      'world-globe': furniture.worldGlobe(),
      armchair: armchair(),
      fern: fern(),
      globe: globe(),
      'globe.glow': shining(globe()),
      ...frames('fireside', FIRE_FRAMES, furniture.fireside),
      ...frames('librarian', SITTING_FRAMES, furniture.librarian),
      ...frames('cat', 12, cat),
      ...bySeason('jug', (season) => raised(jug(season), 22)),
      easel: easel(),
    }),
};
