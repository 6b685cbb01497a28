import { ramp, sum } from '#shared/domain/numbers.ts';
import { unfertilisedShare } from '../colony/queens.ts';
import { workersIn, type Colony } from '../colony/colony.ts';
import { CELL_SUGAR_MG, WORKER } from '../comb/cells.ts';
import { broodIn } from '../comb/census.ts';
import type { Day } from '../day/day.ts';
import { hasLayingWorkers } from '../day/laying.ts';
import { livingQueenCells } from '../day/queen-cells.ts';
import type { Litter } from './state.ts';

/** The share that a strong colony clears in a full day's flying: of its dead, of small debris, and of marks on the comb. */
const CLEARED = { bodies: 0.3, debris: 0.08, comb: 0.06 };
/** What crumbles or is trodden away in a day, whatever the bees do. */
const DECAY = 0.004;
/** Of the bees that carry the wing virus or tracheal mites, those whose wings show it. */
const SHOWING = 0.5;
const TRACHEAL_SHOWS_AT = 0.2;
const A_NEST_CELLS = 300;

function totalsOf({ ledger: { adultsLost: lost, broodLost, sugarLostMg }, pests }: Colony): Litter['counted'] {
  return {
    indoors: lost.age + lost.virus + lost.cold + lost.trachealMites + lost.queenless + lost.treatment + lost.parched,
    starved: lost.starved,
    dysentery: lost.dysentery,
    poisoned: lost.poisoned,
    fighting: lost.fighting,
    pupae: broodLost.virus,
    mites: pests.mitesFallen,
    sugarMg: sugarLostMg,
  };
}

/** Adds the day's dead and debris to what lies in the hive, and takes away what the bees carry out. It draws no chance. */
export function dropLitter({ colony, combs, census, flight, morrow }: Day): void {
  const { litter: was, queen } = colony;
  const counted = totalsOf(colony);
  const fresh = (total: keyof Litter['counted']): number => Math.max(0, counted[total] - was.counted[total]);
  const workers = Math.max(1, workersIn(colony));
  const tidying = flight * ramp(workers, 1000, 12_000);
  const bodies = 1 - DECAY - CLEARED.bodies * tidying;
  const debris = 1 - DECAY - CLEARED.debris * tidying;
  const comb = 1 - DECAY - CLEARED.comb * tidying;

  // A sick or worn bee leaves to die if she can fly.
  const home = 1 - 0.95 * Math.min(1, 2 * flight);
  const fallen = (fresh('indoors') + fresh('dysentery')) * home + fresh('poisoned') + fresh('fighting');
  const infected = (sum(colony.infected.house) + sum(colony.infected.foragers)) / workers;
  const tracheal = colony.pests.tracheal < TRACHEAL_SHOWS_AT ? 0 : colony.pests.tracheal;
  const droneLaying = queen ? unfertilisedShare(queen, morrow) > 0.5 : hasLayingWorkers(colony);
  const strayDrones = droneLaying ? census.droneBrood : 0;

  colony.litter = {
    bees: was.bees * bodies + fallen,
    crumpled: was.crumpled * bodies + fallen * infected * SHOWING,
    splayed: was.splayed * bodies + fallen * tracheal * SHOWING,
    poisoned: was.poisoned * bodies + fresh('poisoned'),
    drones: was.drones * bodies + (droneLaying ? 0.02 * colony.drones : 0),
    // The living drop an old corpse off the comb, even in the cold.
    starved: was.starved * bodies * 0.98 + fresh('starved'),
    soiling: was.soiling * debris + fresh('dysentery') * home,
    mites: was.mites * debris + fresh('mites') + fallen * Math.min(1, colony.mitesRiding / workers),
    frass: was.frass * comb + census.mites / (WORKER.emergesAt - WORKER.cappedAt) / 4,
    pinholes: was.pinholes * comb + fresh('pupae') / 8,
    droneCaps: Math.max(was.droneCaps * comb, strayDrones / 2),
    // A swarm takes sugar too, but nobody fights over it.
    torn: was.torn * comb + (fresh('fighting') > 0 ? fresh('sugarMg') / CELL_SUGAR_MG : 0),
    queenCells: queen?.state === 'laying' ? 0 : Math.max(was.queenCells, livingQueenCells(combs).length),
    nest: broodIn(census) > A_NEST_CELLS ? colony.heart : was.nest,
    counted,
  };
}
