import { FRAMES_A_BOX, type Depth } from '#shared/domain/comb.ts';
import type { Hive } from '../colony/colony.ts';
import { newFrame } from '../comb/frame.ts';
import type { Box } from '../comb/nest.ts';

/** One hive, and what its keeper has taken from it and given to it. */
export interface Yard extends Hive {
  harvestedGrams: number;
  fedGrams: number;
}

export const newBox = (name: string, depth: Depth, comb: 'foundation' | 'drawn'): Box => ({
  depth,
  frames: Array.from({ length: FRAMES_A_BOX }, (_, slot) => newFrame(`${name}-${slot}`, depth, comb)),
});
