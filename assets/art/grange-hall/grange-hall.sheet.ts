import { grangeHall } from '#shared/maps/grange-hall.ts';
import { basket, trunk } from '../farmhouse/bedroom.ts';
import { coatStand } from '../farmhouse/kitchen.ts';
import { fern } from '../farmhouse/parlour.ts';
import { checkers, sewingMachine } from '../farmhouse/pastimes.ts';
import { chair as sideChair } from '../farmhouse/table.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bySeason, frames, furnish, raised, shining } from '../rooms/furnish.ts';
import { globe } from '../rooms/lamps.ts';
import { garland, jug } from '../rooms/seasonal.ts';
import { SITTING_FRAMES } from '../rooms/sitters.ts';
import { exhibits } from './exhibits.ts';
import { chair, coffeeTable, foldedChairs, HIVE_FRAMES, observationHive, piano, trophyCase } from './furniture.ts';
import { quilter, quiltingFrame, quiltRack } from './quilts.ts';
import { footlights, stage } from './stage.ts';
import { paintBare } from './walls.ts';

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(grangeHall, paintBare, {
      chair: chair(),
      'chair-cushion': chair('cushion'),
      'chair-cardigan': chair('cardigan'),
      'folded-chairs': foldedChairs(),
      'trophy-case': trophyCase(),
      'quilting-frame': quiltingFrame(),
      'coat-stand': coatStand(),
      'sewing-machine': sewingMachine(),
      checkers: checkers(),
      'chair-left': sideChair(false),
      'chair-right': sideChair(true),
      trunk: trunk(),
      'quilt-rack': quiltRack(),
      basket: basket(),
      fern: fern(),
      piano: piano(),
      stage: stage(),
      'stage.glow': footlights(),
      globe: globe(),
      'globe.glow': shining(globe()),
      ...frames('quilter', SITTING_FRAMES, quilter),
      ...frames('coffee-table', 4, coffeeTable),
      ...frames('observation-hive', HIVE_FRAMES, observationHive),
      ...bySeason('exhibits', exhibits),
      ...bySeason('garland', (season) => raised(garland(288, season), 20)),
      ...bySeason('jug', (season) => raised(jug(season), 59)),
    }),
};
