import { CROPS } from '#shared/domain/crops.ts';
import { plotAt, PLOTS, type PlotId } from '#shared/domain/garden.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import type { Planting } from '../../biology/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { bedsOf, plantingsOf, plantsOf } from './beds.ts';
import { forageGain, isInFlower } from './plant.ts';

const STRIP = 1 / (PLOTS['back-field'].w * PLOTS['back-field'].h);

/** A tile of the back field stands for a wide strip, and one of the kitchen garden for a tenth of that. */
const TILE_AREA: Readonly<Record<PlotId, number>> = { 'back-field': STRIP, 'kitchen-garden': STRIP / 10 };

/** A better stand counts as so much more ground. */
export function forageOfGarden(game: Reader): Planting[] {
  const open = bedsOf(game).filter(({ plant }) => plant && isInFlower(plant));
  return plantingsOf(plantsOf(game).filter(({ inFlower }) => inFlower)).map(({ plot, crop, tiles }) => {
    const alike = open.filter((bed) => bed.plant!.crop === crop && plotAt(bed) === plot);
    const gained = sumOf(alike, ({ plant }) => forageGain(plant!)) / 100;
    return { source: CROPS[crop].source, area: (tiles + gained) * TILE_AREA[plot], ...CROPS[crop].forage };
  });
}
