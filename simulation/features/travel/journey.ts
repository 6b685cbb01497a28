import { PLACES } from '#shared/maps/index.ts';
import type { PlaceId, Tile } from '#shared/maps/place.ts';
import { spotOf, stepsTo } from '../world/index.ts';

/** Between a walk and a run, so that the map saves the player's time and not the keeper's. */
const STEPS_A_MINUTE = 5;
const ROUNDED_TO_MINUTES = 5;

export interface Journey {
  spot: string;
  minutes: number;
}

/** Follows the exits from place to place. A journey ends at the way in, or at home by the porch. */
export function journey(from: PlaceId, tile: Tile, to: PlaceId): Journey | null {
  const reached = new Map([[from, { spot: '', tile, steps: 0 }]]);
  for (const [place, before] of reached) {
    for (const { area, to: next, spot } of PLACES[place].exits) {
      if (reached.has(next)) continue;
      reached.set(next, { spot, tile: spotOf(next, spot), steps: before.steps + stepsTo(before.tile, area) });
    }
  }
  const wayIn = reached.get(to);
  if (!wayIn || to === from) return null;
  const spot = to === 'home' ? 'start' : wayIn.spot;
  const steps = wayIn.steps + stepsTo(wayIn.tile, { ...spotOf(to, spot), w: 1, h: 1 });
  return { spot, minutes: Math.ceil(steps / STEPS_A_MINUTE / ROUNDED_TO_MINUTES) * ROUNDED_TO_MINUTES };
}
