import type { Random } from '../../kernel/random.ts';
import { broodIn } from '../comb/census.ts';
import { Affliction, WORKER_BROOD } from '../comb/cells.ts';
import type { Frame } from '../comb/frame.ts';
import { loadOf, markOf, setAffliction, setMites } from '../comb/write.ts';
import { roundFairly } from '../numbers.ts';
import { dropMites } from '../pests/state.ts';
import type { Day } from './day.ts';
import { traitsOf } from '../queens/descent.ts';

/** A day before a worker cell is capped, and two before a drone cell. */
export const INVADED_AT = 8;
const DRONE_PREFERENCE = 11.6;
/** A riding mite's daily odds of finding a cell, for each ripe worker cell to a bee. */
const FINDING = 4.8;
const MOST_MITES_A_CELL = 8;

const IN_WORKER_CELL = { daughters: 1.5, surviving: 0.7 };
const IN_DRONE_CELL = { daughters: 2.7, surviving: 0.8 };
/** Some mothers are too old or unmated, or lose their son, and so raise no mated daughter. */
const FERTILE = 0.69;
const CROWDING = 0.4;

const INFECTS_PUPA = 0.89;
const INFECTION_KILLS = 0.2;
const DAILY_DEATHS = { withBrood: 0.006, broodless: 0.002 };

/** The cells about to be capped, each as its comb's position and its own number. */
export interface Hosts {
  worker: number[];
  drone: number[];
}

export function infest(frame: Frame, cell: number, random: Random): boolean {
  const mites = loadOf(frame, cell);
  if (mites >= MOST_MITES_A_CELL) return false;
  setMites(frame, cell, mites + 1);
  const roll = random.next();
  if (roll < INFECTS_PUPA && markOf(frame, cell) !== Affliction.dyingOfVirus) {
    setAffliction(
      frame,
      cell,
      roll < INFECTS_PUPA * INFECTION_KILLS * (1 + mites) ? Affliction.dyingOfVirus : Affliction.wingVirus,
    );
  }
  return true;
}

export function invadeCells({ colony, combs, random, workers }: Day, { worker, drone }: Hosts, seeking: number): void {
  const appeal = worker.length + DRONE_PREFERENCE * drone.length;
  if (appeal === 0) return;
  const odds = (FINDING * appeal) / Math.max(1, workers);
  const invading = roundFairly((seeking * odds) / (1 + 2 * odds), random);
  for (let mite = 0; mite < invading; mite++) {
    const pick = random.next() * appeal;
    const host = worker[Math.floor(pick)] ?? drone[Math.floor((pick - worker.length) / DRONE_PREFERENCE)] ?? drone[0]!;
    if (infest(combs[host >> 16]!.frame, host & 0xffff, random)) colony.mitesRiding--;
  }
}

/** The mothers and their daughters leave a cell with its bee. */
export function releaseMites({ colony, inputs, random }: Day, mothers: number, content: number): void {
  const { daughters, surviving } = content === WORKER_BROOD ? IN_WORKER_CELL : IN_DRONE_CELL;
  const each =
    (daughters * FERTILE * traitsOf(colony).miteBreeding * inputs.miteVigour) / (1 + CROWDING * (mothers - 1));
  const living = roundFairly(mothers * (1 + each) * surviving, random);
  colony.mitesRiding += living;
  const dead = Math.round(mothers * (1 + each)) - living;
  if (dead > 0) dropMites(colony, dead);
}

/** Riding mites fall and die, and others come home on the foragers. */
export function rideMites({ colony, census, inputs, flight, random, shelter }: Day): void {
  const deaths = broodIn(census) > 1000 ? DAILY_DEATHS.withBrood : DAILY_DEATHS.broodless;
  const dead = roundFairly(colony.mitesRiding * deaths, random);
  colony.mitesRiding -= dead;
  if (dead > 0) dropMites(colony, dead);
  colony.mitesRiding += roundFairly((inputs.driftingMites * shelter.drift * flight * colony.flew) / 1000, random);
}
