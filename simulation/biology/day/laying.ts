import { ROWS } from '#shared/domain/comb.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { layingWhenSick } from '../brood-disease/sicken.ts';
import { foragersIn, houseBeesIn, type Colony } from '../colony/colony.ts';
import { unfertilisedShare, vigourOf, type Queen } from '../colony/queens.ts';
import { broodIn } from '../comb/census.ts';
import { Affliction, CONTENT, DRONE_BROOD, EMPTY, FALLOW, HATCHES_AT, WORKER, WORKER_BROOD } from '../comb/cells.ts';
import { dronePatches } from '../comb/drone-comb.ts';
import type { Frame } from '../comb/frame.ts';
import { writable } from '../comb/nest.ts';
import { cellsWithin, radiusHolding, sweepPatches, workerCellsOf, type PatchWork } from '../comb/sweep.ts';
import { putBrood, setAffliction } from '../comb/write.ts';
import { roundFairly, speckle } from '../numbers.ts';
import { daylightHours, daysAreLengthening } from '../outdoors/year.ts';
import { layingWithNosema } from '../pests/ailments.ts';

import { broodCover } from './cluster.ts';
import { queensCombs, type Day } from './day.ts';
import { NURSES_A_LARVA, daysOfFood } from './nurses.ts';
import { occupiedCombs } from './quarters.ts';
import { livingQueenCells } from './queen-cells.ts';

const BEST_EGGS_A_DAY = 1470;
/** Of the cells that workers lay in, those that get several eggs. */
const CROWDED_SHARE = 0.8;
/** The share of the house bees that can be spared for nursing. */
const NURSING_SHARE = 0.92;
const DRONE_EGG_SHARE = 0.04;
const WORKERS_LAY_AFTER_DAYS = 21;
/** A cell is taken for 21 days and cleaned on the next. */
const CELL_CYCLE = WORKER.emergesAt + 1;
/** How far beyond the nest she will walk to find an empty cell. */
const WANDERING = 14;
/** Drone comb further under the heart of the nest than this is too cold to use. */
const WARM_ROWS_BELOW = 42;
/** She does not cross to another comb for a sliver of it. */
const SMALLEST_PATCH = 600;

const OPEN_WORKER_CELLS = { ...workerCellsOf(EMPTY), shell: 5 };

export const hasLayingWorkers = (colony: Colony): boolean => colony.hopelessDays >= WORKERS_LAY_AFTER_DAYS;

/** What a queen would lay, given the light, the pollen coming in and the bees to nurse for her. */
export function eggsADay(queen: Queen, beeDay: number, pollenFlow: number, nurses: number): number {
  const hours = daylightHours(beeDay);
  const lengthening = daysAreLengthening(beeDay);
  const traits = queen.genes;
  const waxing = ramp(hours, 9.4, 13.4);
  const waning = ramp(hours, 10.4, 15.25);
  const light = lengthening ? waxing * (0.15 + 0.85 * waxing) : waning * (0.26 + 0.74 * waning);
  const spring = lengthening && hours < 14.3 ? traits.springLaying : 1;
  const urge = BEST_EGGS_A_DAY * traits.laying * vigourOf(queen, beeDay) * (0.6 + 0.4 * ramp(pollenFlow, 0, 0.75));
  const nursed = (nurses * NURSING_SHARE) / (NURSES_A_LARVA * (WORKER.cappedAt - HATCHES_AT));
  return Math.min(urge * light, nursed * Math.sqrt(light)) * spring;
}

/** Drones are a luxury of long days, plenty of pollen and a strong colony. */
export const droneEggShare = (beeDay: number, pollenFlow: number, workers: number): number =>
  DRONE_EGG_SHARE * ramp(daylightHours(beeDay), 13.2, 13.8) * ramp(pollenFlow, 0.2, 0.5) * ramp(workers, 5000, 12_000);

/** Settles how many eggs are wanted today, and so how much of the comb is kept for brood and for bee bread. */
export function planNest(day: Day): void {
  const { colony, census, inputs, workers, meanC } = day;
  const { queen } = colony;
  let eggs = 0;
  if (queen) {
    const fed = (0.3 + 0.7 * ramp(daysOfFood(day), 1, 6)) * ramp(colony.protein, 0.2, 0.9);
    // Bees that hang in chains to make wax are feeding no larvae.
    const building = 0.22 * ramp(census.foundation / Math.max(1, census.cells), 0.05, 0.5);
    const nurses = (1 - building) * houseBeesIn(colony) + 0.2 * foragersIn(colony);
    const settled = inputs.beeDay < colony.unsettledUntil ? 0.75 : 1;
    // A queen who is about to fly with a swarm is slimmed down for it.
    const leaving = livingQueenCells(day.combs).some(
      ({ purpose, laidOn }) => purpose === 'swarm' && day.morrow - laidOn > 4,
    );
    eggs =
      (leaving ? 0.15 : 1) *
      fed *
      settled *
      layingWhenSick(colony) *
      eggsADay(queen, inputs.beeDay, colony.pollenFlow, nurses);
  }
  const warmRoom = Math.max(0, 0.9 * broodCover(workers, meanC) - broodIn(census));
  day.eggsWanted = queen?.state === 'laying' ? Math.round(Math.min(eggs * layingWithNosema(colony), warmRoom)) : 0;

  // A young nest is opened a few days ahead of the queen, and an old one is given up to honey as it shrinks.
  const held = broodIn(census) + census.fallow;
  const cells = Math.max(workers / 4, 0.8 * held, Math.min(eggs * CELL_CYCLE, held + 2 * eggs));
  const combs = occupiedCombs(day).filter((comb) => comb.openToQueen);
  day.broodRadius = radiusHolding(combs, cells);
  day.pollenRadius = Math.max(day.broodRadius + 2, radiusHolding(combs, cells + 1.2 * census.beeBread + 500));
}

function layWorkerEggs(day: Day, wanted: number, skipping: number, unfertilised: number, crowding = 0): void {
  const { colony, morrow } = day;
  let laid = 0;
  let lastFrame: Frame | undefined;
  let lastCell = 0;
  const visit: PatchWork = (frame, cells, count) => {
    for (let i = 0; i < count; i++) {
      const cell = cells[i]!;
      const skipped = skipping > 0 && speckle(cell, morrow + laid) < skipping;
      const content = unfertilised > 0 && speckle(morrow, cell) < unfertilised ? DRONE_BROOD : WORKER_BROOD;
      putBrood(frame, cell, skipped ? FALLOW : content, morrow, 0);
      if (skipped) continue;
      if (crowding > 0 && speckle(cell, morrow + 101) < crowding) setAffliction(frame, cell, Affliction.crowded);
      lastFrame = frame;
      lastCell = cell;
      if (++laid >= wanted) return false;
    }
    return true;
  };
  // She cannot walk every comb every day, and goes to the others, and then beyond the nest, only if she has eggs left.
  const combs = queensCombs(day);
  const worthwhile = combs.filter((comb) => cellsWithin(comb, day.broodRadius) > SMALLEST_PATCH);
  for (const round of [0, 1]) {
    const walked = worthwhile.filter(({ slot }) => (((slot >> 1) + morrow) & 1) === round);
    if (laid < wanted) sweepPatches(walked, OPEN_WORKER_CELLS, 0, day.broodRadius, visit);
  }
  if (laid < wanted) sweepPatches(worthwhile, OPEN_WORKER_CELLS, day.broodRadius, day.broodRadius + 2, visit);
  if (laid < wanted) sweepPatches(combs, OPEN_WORKER_CELLS, 0, day.broodRadius + WANDERING, visit);
  colony.ledger.eggsLaid += laid;
  if (lastFrame) colony.lastEgg = { frame: lastFrame.id, cell: lastCell };
}

function layDroneEggs(day: Day, wanted: number): number {
  let laid = 0;
  const broodCombs = queensCombs(day).filter(
    ({ frame, top }) =>
      frame.counts[WORKER_BROOD]! > 1000 && day.colony.heart.height - (top - ROWS.deep) < WARM_ROWS_BELOW,
  );
  for (const comb of broodCombs.toSorted((a, b) => a.aside - b.aside)) {
    const patches = dronePatches(comb.frame.id, comb.frame.depth);
    const { cells } = comb.frame;
    for (let i = 0; i < patches.length; i++) {
      const cell = patches[i]!;
      if ((cells[cell]! & CONTENT) !== EMPTY) continue;
      putBrood(writable(comb), cell, DRONE_BROOD, day.morrow, 0);
      day.colony.ledger.eggsLaid++;
      if (++laid === wanted) return laid;
    }
  }
  return laid;
}

/** The queen fills the empty cells nearest the heart of the nest. A poor one misses many; laying workers miss most. */
export function lay(day: Day): void {
  const { colony, eggsWanted, inputs, workers, random } = day;
  if (hasLayingWorkers(colony)) {
    const eggs = Math.round(0.01 * workers * colony.pollenFlow);
    if (eggs > 0) layWorkerEggs(day, eggs, 0.7, 1, CROWDED_SHARE);
  }
  if (!colony.queen || eggsWanted === 0) return;
  const drones = roundFairly(eggsWanted * droneEggShare(inputs.beeDay, colony.pollenFlow, workers), random);
  const left = eggsWanted - (drones > 0 ? layDroneEggs(day, drones) : 0);
  const skipping = 0.55 * ramp(vigourOf(colony.queen, inputs.beeDay), 0.95, 0.3);
  if (left > 0) layWorkerEggs(day, left, skipping, unfertilisedShare(colony.queen, inputs.beeDay));
}
