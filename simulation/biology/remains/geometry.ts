import { COLUMNS } from '#shared/domain/comb.ts';
import { columnOf } from '../comb/cells.ts';
import { heightOf, type Comb, type Spot } from '../comb/nest.ts';
import { FRAME_SPAN, ROW_SPAN } from '../comb/rings.ts';

/** From a cell to a point on the hive's centre line, in cell widths. */
export function distanceTo(spot: Spot, comb: Comb, cell: number): number {
  const along = columnOf(cell) - (COLUMNS - 1) / 2;
  const up = (heightOf(comb, cell) - spot.height) * ROW_SPAN;
  const across = (comb.slot - spot.slot) * FRAME_SPAN;
  return Math.sqrt(along * along + up * up + across * across);
}

/** In cell widths. A few hundred bees make a teacup, and ten thousand a football. */
export const clusterRadius = (bees: number): number => 5 + 0.16 * Math.sqrt(bees);
