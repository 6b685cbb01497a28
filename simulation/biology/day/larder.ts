import { ROWS } from '#shared/domain/comb.ts';
import { clamp, ramp } from '#shared/domain/numbers.ts';
import { CROP_SUGAR_MG, sugarInCrop, takeFeed } from '../colony/crop.ts';
import { CELL_SUGAR_MG, HONEY, NECTAR } from '../comb/cells.ts';
import { honeyCells } from '../comb/frame.ts';
import { heightOf, type Spot } from '../comb/nest.ts';
import { ANY_DISTANCE, cellsOf, glancingAt, sweepPatches } from '../comb/sweep.ts';
import { markOf, takeHoney } from '../comb/write.ts';
import { ANCHORING_BROOD, isClustered, moveHeart, reachOf } from './cluster.ts';
import type { Day } from './day.ts';

/** Bees open a few days' food at a time. */
export const DAYS_OPENED = 3;
/** The mean temperature under which bees live as in winter. */
export const WINTRY_BELOW_C = 8;
/** The honey over the cluster is the warmest, and draws it upward by this many rows. */
const RISING_WARMTH = 7;
/** Dry sugar has to be wetted, with the cluster's own condensation, before it can be eaten. */
const WATER_FOR_DRY_SUGAR = 0.3;

const SWEET = glancingAt(cellsOf(NECTAR, HONEY));

/** Empties the nearest cells of honey between two radii into the crop, and gives the middle of those it emptied. */
export function liftHoney(
  { colony: { crop }, combs }: Pick<Day, 'colony' | 'combs'>,
  wantedMg: number,
  from: number,
  to: number,
): Spot | null {
  const wanted = Math.ceil(wantedMg / CELL_SUGAR_MG);
  if (wanted <= 0) return null;
  let lifted = 0;
  let slots = 0;
  let heights = 0;
  sweepPatches(combs, SWEET, from, to, (frame, cells, count, comb) => {
    const taken = Math.min(count, wanted - lifted);
    const { sugarMg } = crop;
    const waterMg = frame.waterMg;
    let height = 0;
    for (let i = 0; i < taken; i++) {
      const cell = cells[i]!;
      sugarMg[markOf(frame, cell)]! += CELL_SUGAR_MG;
      takeHoney(frame, cell);
      height += heightOf(comb, cell);
    }
    crop.waterMg += waterMg - frame.waterMg;
    slots += taken * comb.slot;
    heights += height;
    return (lifted += taken) < wanted;
  });
  return lifted === 0 ? null : { slot: slots / lifted, height: heights / lifted };
}

function fullestComb({ combs }: Day): Spot | null {
  const fullest = combs.toSorted((a, b) => honeyCells(b.frame) - honeyCells(a.frame))[0];
  if (!fullest || honeyCells(fullest.frame) === 0) return null;
  return { slot: fullest.slot, height: fullest.top - ROWS[fullest.frame.depth] / 2 };
}

/** A cluster eats what it can reach and creeps after it, unless it has brood to cover and is not yet starving. */
function eatInCluster(day: Day, wantedMg: number): void {
  const { heart } = day.colony;
  const eaten = liftHoney(day, wantedMg, 0, reachOf(day));
  // Short of bitter cold, a hungry cluster can stretch out some way toward its stores.
  const stretch = 1 + 0.6 * ramp(day.inputs.weather.highC, -14, 0);
  if (!eaten) liftHoney(day, wantedMg / 2, reachOf(day), Math.round(stretch * reachOf(day)));
  if (eaten && day.broodMass.cells >= ANCHORING_BROOD) return;
  const food = eaten ?? fullestComb(day);
  if (!food) return;
  const up = eaten
    ? clamp((food.height - heart.height + RISING_WARMTH) / 6, -1, 2)
    : clamp(food.height - heart.height, -2, 4);
  moveHeart(day, { slot: heart.slot + clamp(food.slot - heart.slot, -0.15, 0.15), height: heart.height + up });
}

/** In a thaw the bees fill up from the boxes beneath them, and save the honey overhead for the next cold spell. */
function fetchInThaw({ colony, combs }: Day, fullMg: number): void {
  const beneath = combs.filter(({ top }) => top < colony.heart.height);
  liftHoney({ colony, combs: beneath }, fullMg - sugarInCrop(colony), 0, ANY_DISTANCE);
  liftHoney({ colony, combs }, fullMg - sugarInCrop(colony), 0, ANY_DISTANCE);
}

/** Brings the crop up to what the day needs, if the food can be had. */
export function openStores(day: Day, needMg: number): void {
  const { colony, workers, meanC } = day;
  const fullMg = needMg + workers * CROP_SUGAR_MG;
  const heldMg = sugarInCrop(colony);
  if (!isClustered(day) && meanC < WINTRY_BELOW_C && heldMg < 0.75 * fullMg) {
    fetchInThaw(day, fullMg);
  } else if (heldMg < needMg) {
    const wantedMg = Math.min(DAYS_OPENED * needMg, fullMg) - heldMg;
    if (isClustered(day)) eatInCluster(day, wantedMg);
    else {
      liftHoney(day, wantedMg, day.broodRadius, ANY_DISTANCE);
      liftHoney(day, heldMg + wantedMg - sugarInCrop(colony), 0, day.broodRadius);
    }
  }
  // Dry sugar lies right over the cluster. It is never stored, and is eaten only when no honey can be reached.
  const sugarMg = clamp(needMg - sugarInCrop(colony), 0, colony.feeder.drySugarMg);
  colony.feeder.drySugarMg -= sugarMg;
  takeFeed(colony, sugarMg, Math.ceil(sugarMg * WATER_FOR_DRY_SUGAR));
}
