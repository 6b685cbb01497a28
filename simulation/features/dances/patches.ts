import type { PatchView } from '#shared/contracts/dances.ts';
import { beeDayOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { METRES_A_DOT, yardSpot } from '#shared/domain/dances.ts';
import { bearingOf, BLOOMS, dayOfYear } from '../../biology/index.ts';
import { STANDS } from '../../content/patches.ts';
import type { Patch } from './state.ts';

/** Anything nearer is under the yard's own picture on the map, and its run is too short to time. */
const NEAREST_METRES = 600;

const DAYS = Array.from({ length: DAYS_A_YEAR }, (_, day) => day);
const gameDayOf = (beeDay: number): number => DAYS.findLast((day) => beeDayOf(day) <= dayOfYear(beeDay))!;

/** A yard's bees work the nearest stand of each plant. */
export function placeOf({ site, source, garden }: Patch): PatchView {
  const [x, y] = yardSpot(site);
  const [stands, bloom] = [STANDS[source], BLOOMS.find((plant) => plant.source === source)];
  if (garden || !stands || !bloom) return { site, source, at: [x, y], wild: null };
  const { east, north, metres } = Array.from({ length: stands.length / 2 }, (_, i) => {
    const [across, up] = [stands[2 * i]! - x, y - stands[2 * i + 1]!];
    return { east: across, north: up, metres: Math.round(Math.sqrt(across * across + up * up) * METRES_A_DOT) };
  })
    .filter((stand) => stand.metres >= NEAREST_METRES)
    .reduce((best, stand) => (stand.metres < best.metres ? stand : best));
  return {
    site,
    source,
    at: [x + east, y - north],
    wild: {
      bearing: Math.round(bearingOf(east, north)),
      metres,
      fromDay: gameDayOf(bloom.opensOn),
      toDay: gameDayOf(bloom.opensOn + bloom.days),
    },
  };
}
