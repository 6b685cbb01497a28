import { censusOf } from '../comb/census.ts';
import type { Comb } from '../comb/nest.ts';
import type { Day } from './day.ts';

const WELL_ALONG = 0.6;

/** The boxes that the colony has moved into. It passes beyond a box only when that box's comb is well along. */
export function occupiedCombs({ colony: { heart }, combs, census }: Day): Comb[] {
  if (census.foundation === 0) return combs;
  const home = (combs.find(({ top }) => top >= heart.height) ?? combs.at(-1)!).box;
  const drawn = Array.from({ length: combs.at(-1)!.box + 1 }, (_, at) => {
    const { cells, foundation } = censusOf(combs.filter(({ box }) => box === at));
    return 1 - foundation / Math.max(1, cells);
  });
  const occupied = drawn.map((share, box) => {
    const onTheWay = box > home ? drawn.slice(home, box) : drawn.slice(box + 1, home + 1);
    return onTheWay.every((passed) => passed >= WELL_ALONG) || (onTheWay.length === 1 && share > 0);
  });
  return combs.filter(({ box }) => occupied[box]);
}

/** Stores go over the brood in preference to under it. */
export const overheadOf = ({ colony, broodRadius }: Day, combs: readonly Comb[]): Comb[] =>
  combs.filter((comb) => comb.top > colony.heart.height + broodRadius / 3);
