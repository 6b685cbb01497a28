import type { Random } from '../../kernel/random.ts';
import { copyColony, type Colony, type Hive } from '../colony/colony.ts';
import { spendSugar, sugarInCrop } from '../colony/crop.ts';
import { DRONE, WORKER, WORKER_BROOD, cellsIn } from '../comb/cells.ts';
import { framesOf } from '../comb/census.ts';
import type { Frame } from '../comb/frame.ts';
import { combsOf, reassemble, type Nest } from '../comb/nest.ts';
import { ageOf, contentOf, loadOf } from '../comb/write.ts';
import { loseDrones, loseWorkers } from '../day/adults.ts';
import { speckle } from '../numbers.ts';
import { broodAged, killOne } from './killing.ts';
import { DEATH, DECAY, Remains, remainsIn } from './remains.ts';
import { newInfection } from './sicken.ts';
import { BROOD_DISEASES, NO_BROOD_DISEASE, type BroodDisease, type Infection } from './state.ts';

/** A course stays in the brood food for three weeks from its first day, and in the honey for six from its last. */
export const ANTIBIOTIC = { courseDays: 5, protectsDays: 21, withdrawalDays: 5 + 42 };

const withInfection = (colony: Colony, disease: BroodDisease, infection: Infection): Colony => ({
  ...colony,
  broodDisease: { ...colony.broodDisease, infections: { ...colony.broodDisease.infections, [disease]: infection } },
});

/** Germs reach the nurses: enough to kill so many larvae. Nothing shows until the first of them dies. */
export function expose(colony: Colony, disease: BroodDisease, doses: number, random: Random): Colony {
  if (colony.diedOf) return colony;
  const was = colony.broodDisease.infections[disease] ?? newInfection(colony, random.next());
  return withInfection(colony, disease, { ...was, doses: Math.min(5000, was.doses + doses) });
}

/** A case that is some weeks old and not mild, with its dead at every stage. */
export function infect(hive: Hive, disease: BroodDisease, random: Random, cells = 240): Hive {
  const colony = copyColony(hive.colony);
  const combs = combsOf(hive.nest, colony.heart);
  const { atAge, leaves } = DEATH[disease];
  const brood = broodAged(combs, atAge - 2, disease === 'europeanFoulbrood' ? WORKER.cappedAt : WORKER.emergesAt);
  const dead = Math.min(cells, brood.length);
  for (let death = 0; death < dead; death++) {
    let mark = leaves;
    while (DECAY[mark].next && random.chance(0.55)) mark = DECAY[mark].next!.becomes;
    killOne({ colony, combs, random }, brood, disease, mark);
  }
  return {
    colony: withInfection(colony, disease, { ...newInfection(colony, 1), doses: dead / 3, dead }),
    nest: reassemble(hive.nest, combs),
  };
}

export const giveAntibiotic = (colony: Colony, beeDay: number): Colony => ({
  ...colony,
  broodDisease: { ...colony.broodDisease, dosedUntil: beeDay + ANTIBIOTIC.protectsDays },
  supersSafeOn: Math.max(colony.supersSafeOn, beeDay + ANTIBIOTIC.withdrawalDays),
});

/** A colony shut in at dusk and killed, so that it can be burned. */
export function destroy(colony: Colony, random: Random): Colony {
  const dead = copyColony(colony);
  loseWorkers(dead, 1, 'burned', random);
  loseDrones(dead, 1, 'burned', random);
  dead.ledger.sugarLostMg += spendSugar(dead, sugarInCrop(dead));
  return {
    ...dead,
    diedOf: 'burned',
    queen: null,
    flew: 0,
    mitesRiding: 0,
    hopelessDays: 0,
    treatments: [],
    broodDisease: NO_BROOD_DISEASE,
  };
}

/** Bees that join a colony bring what they carry. */
export function mixGerms(host: Colony, guest: Colony): Colony['broodDisease'] {
  const infections = { ...host.broodDisease.infections };
  for (const disease of BROOD_DISEASES) {
    const [ours, theirs] = [infections[disease], guest.broodDisease.infections[disease]];
    if (theirs) infections[disease] = { ...theirs, doses: theirs.doses + (ours?.doses ?? 0) };
  }
  return { ...host.broodDisease, infections };
}

/** How many cells hold the dead of each disease. */
function deadBroodIn(frames: readonly Frame[]): Record<BroodDisease, number> {
  const dead = { americanFoulbrood: 0, europeanFoulbrood: 0, sacbrood: 0, chalkbrood: 0 };
  for (const frame of frames) {
    for (let cell = 0; frame.taint?.remains && cell < cellsIn(frame.depth); cell++) {
      const mark = remainsIn(frame, cell);
      if (mark !== null) dead[DECAY[mark].of]++;
    }
  }
  return dead;
}

export const deadBroodOf = (nest: Nest): Record<BroodDisease, number> =>
  deadBroodIn(framesOf(nest).map(({ frame }) => frame));

/** What a toothpick finds in a cell. */
export type UnderCap =
  | { finds: 'nothing' | 'scale' | 'sac' | 'mummy' }
  | { finds: 'larva' | 'pupa'; drone: boolean; age: number; mites: number }
  /** American foulbrood draws out to 20-40 mm. European is watery, and breaks before 12. */
  | { finds: 'rot'; ropeMm: number };

export function underCap(frame: Frame, cell: number): UnderCap {
  const rope = (least: number, most: number): UnderCap => ({
    finds: 'rot',
    ropeMm: Math.round(least + (most - least) * speckle(cell, frame.tendedOn)),
  });
  const mark = remainsIn(frame, cell);
  if (mark === Remains.scale) return { finds: 'scale' };
  if (mark !== null) {
    const { of } = DECAY[mark];
    if (of === 'americanFoulbrood') return rope(20, 40);
    return of === 'europeanFoulbrood' ? rope(2, 11) : { finds: of === 'sacbrood' ? 'sac' : 'mummy' };
  }
  const content = contentOf(frame, cell);
  if (content < WORKER_BROOD) return { finds: 'nothing' };
  const drone = content !== WORKER_BROOD;
  const age = ageOf(frame, cell, frame.tendedOn);
  return { finds: age < (drone ? DRONE : WORKER).cappedAt ? 'larva' : 'pupa', drone, age, mites: loadOf(frame, cell) };
}
