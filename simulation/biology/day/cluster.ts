import { FRAMES_A_BOX, ROWS } from '#shared/domain/comb.ts';
import { clamp, ramp } from '#shared/domain/numbers.ts';
import { workersIn, type Colony } from '../colony/colony.ts';
import { broodIn } from '../comb/census.ts';
import { centreOn, type Spot } from '../comb/nest.ts';

import { daylightHours, daysAreLengthening } from '../outdoors/year.ts';
import { loseWorkers } from './adults.ts';
import { loseOuterBrood } from './brood-loss.ts';
import { queensCombs, type Day } from './day.ts';

/** Sugar that a worker burns in a day. These are 11 and 53 mg of honey. */
export const RESTING_MG = 9;
export const WORKING_MG = 44;

const CLUSTERS_BELOW_C = 14;
/** Heat is lost through the cluster's surface, so each bee of a small one has more of it to make good. */
const HEAT_LOSS_MG = 42;
const BROOD_NEST_C = 35;
const BROOD_HEAT_MG = 0.12;
/** The daily deaths among bees that shiver as hard as they can. */
const SHIVERING_DEATHS = 0.08;
const BREAKS_CLUSTER_AT_C = 7;
const CLEANSING_FLIGHT_AT_C = 9;
export const DANGEROUS_NOSEMA = 0.81;
const DYSENTERY_DEATHS = 0.07;
/** Enough brood to hold the cluster where it is. */
export const ANCHORING_BROOD = 1500;

/** The cells of brood that the workers can keep warm. */
export const broodCover = (workers: number, meanC: number): number => workers * clamp(1.8 + 0.08 * meanC, 0.5, 3.4);

function shiveringMg({ workers, meanC, inputs, shelter }: Day): number {
  const lossMg = HEAT_LOSS_MG * Math.sqrt(workers) * (CLUSTERS_BELOW_C - meanC) * (0.88 + 0.03 * inputs.windMs);
  return Math.max(0, lossMg * shelter.heatLoss - workers * RESTING_MG);
}

/** The sugar burned for warmth, beyond what resting bees give off anyway. */
export const heatingMg = (day: Day): number =>
  shiveringMg(day) + BROOD_HEAT_MG * broodIn(day.census) * Math.max(0, BROOD_NEST_C - day.meanC) * day.shelter.heatLoss;

export const isClustered = ({ inputs }: Day): boolean => inputs.weather.highC < BREAKS_CLUSTER_AT_C;

/** How far from its heart a cluster can fetch food. It shrinks as the cold deepens. */
export const reachOf = ({ workers, inputs }: Day): number =>
  Math.round((20 + 0.2 * Math.sqrt(workers)) * (1 + 0.25 * ramp(inputs.weather.highC, -10, BREAKS_CLUSTER_AT_C)));

export function moveHeart(day: Day, to: Spot): void {
  const combs = queensCombs(day);
  const lowest = combs[0];
  if (!lowest) return;
  const floor = lowest.top - ROWS[lowest.frame.depth];
  const slot = clamp(to.slot, 2, FRAMES_A_BOX - 3);
  const height = clamp(to.height, floor + 14, combs.at(-1)!.top - 14);
  if (slot === day.colony.heart.slot && height === day.colony.heart.height) return;
  day.colony.heart = { slot, height };
  centreOn(day.combs, day.colony.heart);
}

/**
 * The nest keeps its place from one generation to the next, which is what keeps its rings true. It shifts when the
 * keeper has moved its brood, and honey coming in presses it down: once in spring, and again as it shrinks in late summer.
 */
export function gatherOnBrood(day: Day): void {
  const { cells, slots, heights } = day.broodMass;
  const { heart, incomeMg, upkeepMg, today } = day.colony;
  if (cells < ANCHORING_BROOD) return moveHeart(day, heart);
  const middle = { slot: slots / cells, height: heights / cells };
  if (Math.abs(middle.height - heart.height) > 16 || Math.abs(middle.slot - heart.slot) > 1.8)
    return moveHeart(day, middle);
  const shrinking = !daysAreLengthening(today) && daylightHours(today) < 14.3;
  const lowest = shrinking ? 0.8 * ROWS.deep : 1.14 * ROWS.deep;
  const pressed = incomeMg > 0.6 * upkeepMg && (shrinking || cells > 18_000) && heart.height > lowest;
  // A nest that wintered against one wall has only the other way to grow.
  const fromMiddle = heart.slot - (FRAMES_A_BOX - 1) / 2;
  const across = Math.abs(fromMiddle) > 0.8 && day.meanC > 8 ? -0.05 * Math.sign(fromMiddle) : 0;
  moveHeart(day, { slot: heart.slot + across, height: heart.height - (pressed ? (shrinking ? 0.5 : 2) : 0) });
}

/** From 0 to 1, once the bees have been shut in for a while. A small or mite-ridden colony gives way to less nosema. */
export function dysenteryOf(colony: Colony): number {
  if (colony.confinedDays <= 3) return 0;
  const workers = Math.max(1, workersIn(colony));
  const weakness = 0.45 * ramp(workers, 5000, 2500) + 0.3 * ramp(colony.mitesRiding / workers, 0.35, 0.8);
  return (
    ramp(Math.max(colony.nosema, 0.83 * colony.pests.gut) + weakness, DANGEROUS_NOSEMA, 0.92) *
    ramp(colony.confinedDays, 3, 25)
  );
}

/** Brood beyond the cluster's edge is chilled, shivering wears bees out, and so do long weeks without a flight. */
export function keepWarm(day: Day): void {
  const { colony, combs, census, workers, meanC, inputs, random } = day;
  const covered = broodCover(workers, meanC);
  const brood = broodIn(census);
  if (brood > covered) loseOuterBrood(colony, combs, brood - (brood - covered) / 3, 'chilled');

  const strain = shiveringMg(day) / Math.max(1, workers * (WORKING_MG - RESTING_MG));
  loseWorkers(colony, SHIVERING_DEATHS * strain * Math.max(1, strain), 'cold', random);

  colony.confinedDays =
    inputs.weather.highC >= CLEANSING_FLIGHT_AT_C ? colony.confinedDays >> 1 : colony.confinedDays + 1;
  // The summer's bees are replaced many times over, and the infection that they hand on is a matter of luck.
  if (colony.pollenFlow > 0.6 && random.chance(0.02)) colony.nosema = random.next();
  loseWorkers(colony, DYSENTERY_DEATHS * dysenteryOf(colony), 'dysentery', random);
}
