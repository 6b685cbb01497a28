import { COLUMNS } from '#shared/domain/comb.ts';
import type { Comb, Spot } from '../comb/nest.ts';
import { FRAME_SPAN, ROW_SPAN } from '../comb/rings.ts';

/** From a cell to a point on the hive's centre line, in cell widths. */
export function distanceTo(spot: Spot, comb: Pick<Comb, 'top' | 'slot'>, column: number, row: number): number {
  const along = column - (COLUMNS - 1) / 2;
  const up = (comb.top - row - spot.height) * ROW_SPAN;
  const across = (comb.slot - spot.slot) * FRAME_SPAN;
  return Math.sqrt(along * along + up * up + across * across);
}

/** How far past its edge, in cell widths, even a numb cluster can feed. */
export const TOUCH = 14;

/** In cell widths. A few hundred bees make a teacup, and ten thousand a football. */
export const clusterRadius = (bees: number): number => 5 + 0.16 * Math.sqrt(bees);
