import { farmhouse } from '#shared/maps/farmhouse.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bySeason, frames, furnish, raised, shining } from '../rooms/furnish.ts';
import { FIRE_FRAMES } from '../rooms/lamps.ts';
import { doorside, jug, wreath } from '../rooms/seasonal.ts';
import { basket, bed, drawers, nightstand, trunk } from './bedroom.ts';
import { paintFloor } from './floor.ts';
import { paintHangings } from './hangings.ts';
import { cat, stove, woodbox } from './hearth.ts';
import { coatStand, dresser, icebox, range, sink, supers } from './kitchen.ts';
import { armchair, bookshelf, desk, displayCabinet, fern, lamp } from './parlour.ts';
import { checkers, rocker, sewingMachine, stores } from './pastimes.ts';
import { chair, kitchenFrames, table } from './table.ts';
import { paintBackWall, PARTITIONS } from './walls.ts';
import { craftFurniture } from './chandlery.ts';

function paintBare(s: Img): void {
  paintFloor(s);
  paintBackWall(s);
  paintHangings(s);
}

export const sheet: Sheet = {
  output: 'indexed',
  paint() {
    const still = {
      icebox,
      sink,
      dresser,
      table,
      supers,
      cabinet: displayCabinet,
      bookshelf,
      woodbox,
      desk,
      armchair,
      lamp,
      fern,
      drawers,
      nightstand,
      bed,
      trunk,
      basket,
      checkers,
      rocker,
      stores,
    };
    return furnish(
      farmhouse,
      paintBare,
      {
        ...Object.fromEntries(Object.entries(still).map(([name, paint]) => [name, paint()])),
        ...craftFurniture(),
        'sewing-machine': sewingMachine(),
        'coat-stand': coatStand(),
        'chair-left': chair(false),
        'chair-right': chair(true),
        'kitchen-frames': kitchenFrames(),
        'lamp.glow': shining(lamp()),
        'stove@summer': stove(null),
        ...frames('range', 4, range),
        ...frames('stove', FIRE_FRAMES, stove),
        ...frames('cat', 12, cat),
        ...bySeason('jug', (season) => raised(jug(season), 48)),
        ...bySeason('wreath', wreath),
        ...bySeason('doorside', doorside),
      },
      PARTITIONS,
    );
  },
};
