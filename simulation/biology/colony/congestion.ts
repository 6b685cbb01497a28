import { broodIn, censusOf } from '../comb/census.ts';
import type { Frame } from '../comb/frame.ts';

export type Congestion = 'normal' | 'broodBound' | 'honeyBound' | 'fullyCongested';

/** The crowding at which a colony thinks of swarming. */
export const CONGESTED = 0.78;
/** Bees cover frames at about 2,100 to a deep one. */
export const BEES_A_CELL = 0.3;
/** Capped brood is next week's crowd, which is why colonies swarm before they reach their peak. */
const CAPPED_AS_BEES = 0.55;

/** How full the hive is, from 0 to 1: of bees and brood, and of stores. Foundation is only half as good as comb. */
export function crowdingOf(hanging: readonly { frame: Frame; openToQueen: boolean }[], workers: number) {
  const all = censusOf(hanging);
  const nest = censusOf(hanging.filter(({ openToQueen }) => openToQueen));
  const room = Math.max(1, all.cells - all.foundation / 2);
  const brood = broodIn(nest) + nest.fallow;
  return {
    bees: Math.max(
      (workers + CAPPED_AS_BEES * all.capped) / (BEES_A_CELL * room),
      (1.4 * brood) / Math.max(1, nest.cells),
    ),
    stores: (all.honey + all.beeBread) / Math.max(1, room - brood),
  };
}

export function congestionOf({ bees, stores }: { bees: number; stores: number }): Congestion {
  if (bees >= CONGESTED) return stores >= CONGESTED ? 'fullyCongested' : 'broodBound';
  return stores >= CONGESTED ? 'honeyBound' : 'normal';
}
