import { COLUMNS, ROWS, type Side } from '#shared/domain/comb.ts';
import { clamp, ramp, sum } from '#shared/domain/numbers.ts';
import { foragersIn, workersIn, type Colony } from '../colony/colony.ts';
import { BEES_A_CELL } from '../colony/congestion.ts';
import { DRONE_BROOD, NECTAR, columnOf, facingColumn, rowOf, sideOf } from '../comb/cells.ts';
import { broodCells, drawnCells, honeyCells } from '../comb/frame.ts';
import { combsOf, type Comb, type Nest } from '../comb/nest.ts';
import { cellsWithin, radiusHolding } from '../comb/sweep.ts';
import { livingQueenCells } from '../day/queen-cells.ts';

/** For each of its own, the drones that lodge with a colony whose swarm cells have been started for so many days. */
const LODGERS = { each: 1.5, afterDays: 4 };

/** Drones drift from hive to hive, and are made welcome where queens are coming. The lodgers cost the colony nothing. */
function dronesAtHome({ drones, today }: Colony, combs: readonly Comb[]): number {
  const first = livingQueenCells(combs).find(({ purpose }) => purpose === 'swarm');
  return drones * (1 + (first ? LODGERS.each * ramp(today - first.laidOn, -1, LODGERS.afterDays) : 0));
}

/** The bees on one side of a frame: thickest on the brood and within the cluster, and thin on sealed honey. */
export function beesOn(
  colony: Colony,
  nest: Nest,
  box: number,
  frame: number,
  side: Side,
): { workers: number; drones: number } {
  const combs = combsOf(nest, colony.heart);
  const here = combs.find((comb) => comb.box === box && comb.slot === frame);
  if (!here) return { workers: 0, drones: 0 };
  const atHome = workersIn(colony) - Math.min(foragersIn(colony), colony.flew / 2);
  const radius = radiusHolding(combs, atHome / BEES_A_CELL);
  // Out of the cluster, the bees that the brood can spare spread over the stores, and gather where nectar is curing.
  const roaming = colony.pollenFlow * (0.15 + ramp(atHome, 12_000, 30_000));
  const storesIn = (comb: Comb): number =>
    0.2 * drawnCells(comb.frame) + 0.35 * honeyCells(comb.frame) + 0.7 * comb.frame.counts[NECTAR]!;
  const forWorkers = (comb: Comb): number =>
    1 + 0.6 * cellsWithin(comb, radius) + 1.3 * broodCells(comb.frame) + roaming * storesIn(comb);
  const forDrones = (comb: Comb): number =>
    comb.openToQueen ? forWorkers(comb) + 10 * comb.frame.counts[DRONE_BROOD]! : 0;
  // The side that faces the middle of the nest is a little the busier.
  const sideShare = frame < colony.heart.slot === (side === 1) ? 0.53 : 0.47;
  const shareBy = (weigh: (comb: Comb) => number): number =>
    (sideShare * weigh(here)) / Math.max(1, sum(combs.map(weigh)));
  return {
    workers: Math.round(atHome * shareBy(forWorkers)),
    drones: Math.round(dronesAtHome(colony, combs) * shareBy(forDrones)),
  };
}

interface QueenPlace {
  box: number;
  frame: number;
  side: Side;
  column: number;
  row: number;
}

/** By her newest egg, or at the heart of the nest when she is not laying. */
export function queenPlace(colony: Colony, nest: Nest): QueenPlace | null {
  const { queen, lastEgg, heart } = colony;
  const combs = combsOf(nest, heart).filter((comb) => comb.openToQueen);
  if (!queen || combs.length === 0) return null;
  const laidIn = combs.find(({ frame }) => frame.id === lastEgg?.frame && frame.eggs > 0);
  const radius = radiusHolding(combs, 500);
  const comb =
    laidIn ?? combs.reduce((best, next) => (cellsWithin(next, radius) > cellsWithin(best, radius) ? next : best));
  const cell = laidIn && lastEgg ? lastEgg.cell : comb.rings.order[(colony.today * 37) & 255]!;
  const side = sideOf(cell);
  return {
    box: comb.box,
    frame: comb.slot,
    side,
    column: clamp(facingColumn(side, columnOf(cell)), 4, COLUMNS - 5),
    row: clamp(rowOf(cell), 4, ROWS[comb.frame.depth] - 5),
  };
}
