import { Remains as DeadBrood, remainsIn } from '../brood-disease/remains.ts';
import { workersIn } from '../colony/colony.ts';
import { HONEY, NECTAR, cellsIn, columnOf, rowOf } from '../comb/cells.ts';
import { censusOf } from '../comb/census.ts';
import { honeyCells } from '../comb/frame.ts';
import type { Comb, Spot } from '../comb/nest.ts';
import { contentOf } from '../comb/write.ts';
import type { Day } from '../day/day.ts';
import { WINTRY_BELOW_C } from '../day/larder.ts';
import { hasLayingWorkers } from '../day/laying.ts';
import { TOUCH, clusterRadius, distanceTo } from './geometry.ts';
import type { Remains } from './state.ts';

/** Of the starved, those that stay on the comb, and those that die inside a cell. */
const STARVED = { hanging: 0.6, inCells: 0.15 };

function honeyAbout(combs: readonly Comb[], heart: Spot, radius: number): Remains['honey'] {
  const honey = { all: 0, touching: 0, overExcluder: 0 };
  for (const comb of combs) {
    const { frame, openToQueen } = comb;
    honey.all += honeyCells(frame);
    if (!openToQueen) honey.overExcluder += honeyCells(frame);
    for (let cell = 0; honeyCells(frame) > 0 && cell < cellsIn(frame.depth); cell++) {
      const content = contentOf(frame, cell);
      if ((content === HONEY || content === NECTAR) && distanceTo(heart, comb, columnOf(cell), rowOf(cell)) < radius)
        honey.touching++;
    }
  }
  return honey;
}

function rottenIn(combs: readonly Comb[]): Pick<Remains['cells'], 'scale' | 'sunken' | 'twisted'> {
  const rotten = { scale: 0, sunken: 0, twisted: 0 };
  for (const { frame } of combs) {
    for (let cell = 0; frame.taint?.remains && cell < cellsIn(frame.depth); cell++) {
      const dead = remainsIn(frame, cell);
      if (dead === DeadBrood.scale) rotten.scale++;
      else if (dead === DeadBrood.ropyUnderCap || dead === DeadBrood.ropyPerforated) rotten.sunken++;
      else if (dead === DeadBrood.twistedLarva || dead === DeadBrood.meltedLarva) rotten.twisted++;
    }
  }
  return rotten;
}

/** What is in the hive as its last bees die. Call it before they and their brood are taken off the books. */
export function remainsOf({ colony, combs, meanC, morrow }: Day): Remains {
  const { litter, heart } = colony;
  const { round } = Math;
  const census = censusOf(combs);
  const last = workersIn(colony);
  return {
    on: morrow,
    wintry: meanC < WINTRY_BELOW_C,
    cluster: {
      ...heart,
      bees: round(last + STARVED.hanging * litter.starved),
      headsDown: round(STARVED.inCells * litter.starved),
      queen: colony.queen !== null,
    },
    floor: {
      bees: round(litter.bees + litter.drones + (1 - STARVED.hanging - STARVED.inCells) * litter.starved),
      crumpled: round(litter.crumpled),
      splayed: round(litter.splayed),
      tonguesOut: round(litter.poisoned),
      drones: round(litter.drones),
      mites: round(litter.mites + colony.mitesRiding),
    },
    soiling: round(litter.soiling),
    honey: honeyAbout(combs, heart, clusterRadius(last) + TOUCH),
    nest: litter.nest ?? heart,
    cells: {
      frass: round(litter.frass),
      pinholes: round(litter.pinholes),
      chilled: census.capped,
      droneCaps: round(litter.droneCaps),
      manyEggs: hasLayingWorkers(colony) ? round(litter.droneCaps / 2) : 0,
      queenCells: litter.queenCells,
      torn: round(litter.torn),
      ...rottenIn(combs),
    },
  };
}
