import { ramp } from '#shared/domain/numbers.ts';
import { workersIn, type Colony, type Treatment } from '../colony/colony.ts';
import { congestionOf, crowdingOf, type Congestion } from '../colony/congestion.ts';
import { sugarInCrop } from '../colony/crop.ts';
import { healthOf } from '../colony/health.ts';
import { type Grade, type Stock } from '../colony/queens.ts';
import { CELL_POLLEN_MG } from '../comb/cells.ts';
import { censusOf, framesOf } from '../comb/census.ts';
import type { Nest } from '../comb/nest.ts';
import { DANGEROUS_NOSEMA, dysenteryOf } from '../day/cluster.ts';
import { hasLayingWorkers } from '../day/laying.ts';
import { livingQueenCells } from '../day/queen-cells.ts';
import { traitsOf } from '../queens/descent.ts';

/** The whole truth about a colony, much of which its keeper cannot see. */
export interface Summary {
  alive: boolean;
  diedOf: Colony['diedOf'];
  workers: number;
  drones: number;
  /** How many flew on the last day lived. */
  foragers: number;
  /** Worker brood only. */
  eggs: number;
  larvae: number;
  capped: number;
  /** Honey, nectar and stored syrup, in the comb and in the bees. */
  honeyGrams: number;
  pollenGrams: number;
  /** Sugar not yet taken. */
  feederGrams: number;
  /** The part of that which is in syrup. */
  syrupGrams: number;
  pattyGrams: number;
  mitesRiding: number;
  mitesInBrood: number;
  congestion: Congestion;
  health: number;
  queen: { grade: Grade; stock: Stock; state: 'caged' | 'virgin' | 'laying' } | null;
  queenCells: number;
  layingWorkers: boolean;
  /** Shows as brown streaks on the front of the hive. */
  dysentery: boolean;
  /** The first streaks at the entrance, after a day or two shut in, of an infection that a winter would make deadly. */
  streaked: boolean;
  mood: 'calm' | 'defensive';
  treatment: Treatment | null;
  supersSafeOn: number;
  swarms: number;
}

/** Bees are touchy without a queen, when pestered, and when there are many of them with nothing to do but guard. */
function isDefensive(colony: Colony, workers: number): boolean {
  const idle = ramp(colony.incomeMg / Math.max(1, colony.upkeepMg), 1, 0.4) * ramp(workers, 15_000, 35_000);
  const upset = (colony.queen ? 0 : 0.8) + (colony.today < colony.unsettledUntil ? 0.7 : 0);
  return workers > 0 && traitsOf(colony).temper * (0.45 + 0.8 * idle + upset) > 1;
}

export function summarise(colony: Colony, nest: Nest): Summary {
  const hanging = framesOf(nest);
  const census = censusOf(hanging);
  const workers = workersIn(colony);
  const { queen, crop, feeder } = colony;
  return {
    alive: colony.diedOf === null,
    diedOf: colony.diedOf,
    workers,
    drones: colony.drones,
    foragers: colony.flew,
    eggs: census.eggs,
    larvae: census.larvae,
    capped: census.capped,
    honeyGrams: Math.round((census.sugarMg + census.waterMg + sugarInCrop(colony) + crop.waterMg) / 1000),
    pollenGrams: Math.round((census.beeBread * CELL_POLLEN_MG + crop.pollenMg) / 1000),
    feederGrams: Math.round((feeder.syrupSugarMg + feeder.drySugarMg) / 1000),
    syrupGrams: Math.round(feeder.syrupSugarMg / 1000),
    pattyGrams: Math.round(feeder.pattyMg / 1000),
    mitesRiding: colony.mitesRiding,
    mitesInBrood: census.mites,
    congestion: congestionOf(crowdingOf(hanging, workers)),
    health: healthOf(colony, census),
    queen: queen && { grade: queen.grade, stock: queen.stock, state: queen.state === 'mated' ? 'virgin' : queen.state },
    queenCells: livingQueenCells(hanging).length,
    layingWorkers: hasLayingWorkers(colony),
    streaked: workers > 0 && colony.confinedDays > 0 && colony.nosema > DANGEROUS_NOSEMA,
    dysentery: workers > 0 && dysenteryOf(colony) > 0.05,
    mood: isDefensive(colony, workers) ? 'defensive' : 'calm',
    treatment: colony.treatments.at(-1)?.with ?? null,
    supersSafeOn: colony.supersSafeOn,
    swarms: colony.swarms,
  };
}
