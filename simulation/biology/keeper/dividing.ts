import type { Random } from '../../kernel/random.ts';
import { mixGerms } from '../brood-disease/keeper.ts';
import { copyColony, workersIn, type Colony, type Workers } from '../colony/colony.ts';
import { newLedger } from '../colony/ledger.ts';
import { vigourOf, type Queen } from '../colony/queens.ts';
import { loseWorkers } from '../day/adults.ts';
import { roundFairly } from '../numbers.ts';
import { pestsOfSplit, pestsUnited } from '../pests/keeper.ts';
import { blend } from '../queens/traits.ts';
import { NO_LITTER } from '../remains/state.ts';

/** The middle of a single deep. */
const HEART = { slot: 4.5, height: 25 };
/** The bees that die at the torn edge of the newspaper. */
const KILLED_IN_UNITING = 0.02;
/** Of fights between queens, those that neither survives. Laying workers are as dangerous to a stranger queen. */
const BOTH_QUEENS_DIE = 0.1;
const KILLED_BY_LAYING_WORKERS = 0.3;
const LAYING_WORKERS_FROM_DAY = 21;

const adultsIn = (colony: Colony): number => workersIn(colony) + colony.drones;

function lift(from: Workers, share: number, random: Random): Workers {
  const house = from.house.map((bees) => roundFairly(bees * share, random));
  house.forEach((bees, age) => (from.house[age]! -= bees));
  return { house, foragers: from.foragers.map(() => 0) };
}

function enter(colony: Colony, adults: number): void {
  colony.ledger.movedIn = { ...colony.ledger.movedIn, adults: colony.ledger.movedIn.adults + adults };
}

/**
 * Parts a share of the house bees from a colony, with the drones and mites among them. Foragers know only the old stand,
 * and all fly back to it. The new colony has no comb yet: hang its frames with `moveFrames`.
 */
export function divide(
  colony: Colony,
  share: number,
  queenGoes: boolean,
  random: Random,
): { parent: Colony; split: Colony } {
  const parent = copyColony(colony);
  const split: Colony = {
    ...copyColony(colony),
    queen: queenGoes ? colony.queen : null,
    lastEgg: queenGoes ? colony.lastEgg : null,
    lineage: { ...colony.lineage, cage: null },
    swarms: 0,
    sound: lift(parent.sound, share, random),
    infected: lift(parent.infected, share, random),
    drones: roundFairly(colony.drones * share, random),
    mitesRiding: roundFairly(colony.mitesRiding * share, random),
    flew: 0,
    heart: HEART,
    crop: { sugarMg: colony.crop.sugarMg.map(() => 0), waterMg: 0, pollenMg: 0 },
    feeder: { syrupSugarMg: 0, syrupWaterMg: 0, drySugarMg: 0, pattyMg: 0 },
    incomeMg: 0,
    upkeepMg: Math.round(colony.upkeepMg * share),
    treatments: [],
    pests: pestsOfSplit(colony, share),
    ledger: newLedger(),
    litter: NO_LITTER,
  };
  parent.drones -= split.drones;
  parent.pests = { ...parent.pests, beetles: parent.pests.beetles - split.pests.beetles };
  parent.mitesRiding -= split.mitesRiding;
  if (queenGoes) Object.assign(parent, { queen: null, lastEgg: null });
  enter(parent, -adultsIn(split));
  enter(split, adultsIn(split));
  return { parent, split };
}

/** Two queens fight, and the more vigorous usually wins. */
function survivor(host: Colony, guest: Colony, random: Random): Queen | null {
  const [first, second] = [host.queen, guest.queen];
  if (first && second) {
    if (random.chance(BOTH_QUEENS_DIE)) return null;
    const [a, b] = [first, second].map((queen) => 0.1 + vigourOf(queen, host.today));
    return random.chance(a! / (a! + b!)) ? first : second;
  }
  const hostile = Math.max(host.hopelessDays, guest.hopelessDays) >= LAYING_WORKERS_FROM_DAY;
  return hostile && random.chance(KILLED_BY_LAYING_WORKERS) ? null : (first ?? second);
}

/** Joins all of one colony's grown bees to another's, over a sheet of newspaper. Comb is moved apart from this. */
export function unite(host: Colony, guest: Colony, random: Random): Colony {
  const [joined, coming] = [copyColony(host), copyColony(guest)];
  const guestShare = workersIn(guest) / (workersIn(guest) + workersIn(host));
  for (const health of ['sound', 'infected'] as const)
    for (const job of ['house', 'foragers'] as const)
      coming[health][job].forEach((bees, age) => (joined[health][job][age]! += bees));
  joined.drones += coming.drones;
  joined.mitesRiding += coming.mitesRiding;
  joined.broodDisease = mixGerms(host, guest);
  joined.upkeepMg += coming.upkeepMg;
  joined.nosema += (coming.nosema - joined.nosema) * guestShare;
  const workers = blend(host.lineage.workers, guest.lineage.workers, guestShare || 0);
  joined.lineage = { ...host.lineage, workers, cage: host.lineage.cage ?? guest.lineage.cage };
  joined.pests = pestsUnited(host.pests, guest.pests, guestShare);
  joined.queen = survivor(host, guest, random);
  if (joined.queen) Object.assign(joined, { stock: joined.queen.stock, hopelessDays: 0 });
  enter(joined, adultsIn(coming));
  loseWorkers(joined, KILLED_IN_UNITING, 'fighting', random);
  return joined;
}
