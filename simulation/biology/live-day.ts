import type { Random } from '../kernel/random.ts';
import { sickenBrood } from './brood-disease/sicken.ts';
import type { Colony, Hive } from './colony/colony.ts';
import { reassemble, type Nest } from './comb/nest.ts';
import { ageAdults } from './day/adults.ts';
import { ageBrood } from './day/brood.ts';
import { buildComb } from './day/building.ts';
import { gatherOnBrood, keepWarm } from './day/cluster.ts';
import { collapseIfTooFew } from './day/collapse.ts';
import { cure } from './day/curing.ts';
import { beginDay } from './day/day.ts';
import { visitFeeder } from './day/feeder.ts';
import { forage } from './day/foragers.ts';
import { lay, planNest } from './day/laying.ts';
import { eat } from './day/meals.ts';
import { rideMites } from './day/mites.ts';
import { changeJobs } from './day/nurses.ts';
import { tendQueen } from './day/queen.ts';
import { clearNest, storeNectar, storePollen } from './day/storing.ts';
import { swarm } from './day/swarming.ts';
import { applyTreatments } from './day/treatments.ts';
import type { DayInputs } from './outdoors/inputs.ts';
import { sufferNosema, sufferTrachealMites } from './pests/ailments.ts';
import { harbourVermin } from './pests/vermin.ts';
import { dropLitter } from './remains/litter.ts';

const STEPS = [
  ageAdults,
  applyTreatments,
  ageBrood,
  sickenBrood,
  sufferNosema,
  sufferTrachealMites,
  harbourVermin,
  gatherOnBrood,
  changeJobs,
  forage,
  visitFeeder,
  rideMites,
  tendQueen,
  planNest,
  eat,
  keepWarm,
  buildComb,
  clearNest,
  lay,
  storePollen,
  cure,
  storeNectar,
  swarm,
  dropLitter,
  collapseIfTooFew,
];

/** One bee day. Nothing given is changed, and the frames that the bees did not touch are the same objects after. */
export function liveDay(colony: Colony, nest: Nest, inputs: DayInputs, random: Random): Hive {
  if (colony.diedOf) return { colony, nest };
  const day = beginDay(colony, nest, inputs, random);
  for (const step of STEPS) step(day);
  day.colony.incomeMg += Math.round((day.sugarInMg - colony.incomeMg) / 6);
  day.colony.today = day.morrow;
  return { colony: day.colony, nest: reassemble(nest, day.combs) };
}
