import { FRAMES_A_BOX, ROWS } from '#shared/domain/comb.ts';
import { ramp, sumOf } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { houseBeesIn, type Colony, type Hive } from '../colony/colony.ts';
import type { Grade, Queen, Stock } from '../colony/queens.ts';
import { QUEEN, WORKER, WORKER_BROOD, cellsIn } from '../comb/cells.ts';
import { newFrame } from '../comb/frame.ts';
import { combsOf, reassemble, type Comb, type Nest, type Spot } from '../comb/nest.ts';
import { ageOf, contentOf } from '../comb/write.ts';
import { droneEggShare, eggsADay } from '../day/laying.ts';
import { feed } from '../keeper/care.ts';
import { dayOfDate, dayOfYear, daylightHours } from '../outdoors/year.ts';
import { furnish, hideMites } from './furnish.ts';
import { newColony, usualPollenFlow } from './new-colony.ts';
import { typicalQueen } from '../queens/descent.ts';

export const STARTS = ['package', 'nuc', 'overwintered', 'split'] as const;
export type Start = (typeof STARTS)[number];

interface StartOptions {
  beeDay: number;
  grade: Grade;
  stock: Stock;
  /** Without one, the colony has a queen who is typical of that grade and stock. */
  queen?: Queen;
  adults?: number;
  /** In all, on the bees and in the brood. */
  mites?: number;
}

const USUAL: Readonly<Record<Start, { adults: number; mites: number; queenDaysOld: number; cocoons: number }>> = {
  package: { adults: 10_000, mites: 15, queenDaysOld: 30, cocoons: 0 },
  nuc: { adults: 10_200, mites: 25, queenDaysOld: 50, cocoons: 4 },
  overwintered: { adults: 12_000, mites: 30, queenDaysOld: 235, cocoons: 7 },
  split: { adults: 10_000, mites: 25, queenDaysOld: 0, cocoons: 6 },
};

const CAN_SUGAR_GRAMS = 1400;
/** A nuc or a split is made up with about three frames of brood, which is less than its bees could rear. */
const BROOD_TAKEN_ALONG = 0.55;
const NUC_SLOTS = { first: 2, last: 6 };

/** An old colony has eaten its way to the top deep by spring. Any other is put into the bottom one. */
function heartOf(kind: Start, { boxes, excluderAbove }: Nest): Spot {
  const reachable = boxes.slice(0, (excluderAbove ?? boxes.length) + 1).map(({ depth }) => depth);
  const box = Math.max(0, kind === 'overwintered' ? reachable.lastIndexOf('deep') : reachable.indexOf('deep'));
  const top = sumOf(reachable.slice(0, box + 1), (depth) => ROWS[depth]);
  const slot = kind === 'nuc' ? (NUC_SLOTS.first + NUC_SLOTS.last) / 2 : FRAMES_A_BOX / 2 - 0.7;
  return { slot, height: Math.max(0, top - (kind === 'package' ? 15 : 30)) };
}

function combsBrought(kind: Start, combs: readonly Comb[], heart: Spot): Comb[] {
  const deeps = combs.filter(({ frame, openToQueen }) => openToQueen && frame.depth === 'deep');
  if (kind !== 'nuc') return deeps;
  return deeps.filter(
    ({ top, slot }) => top === heart.height + 30 && slot >= NUC_SLOTS.first && slot <= NUC_SLOTS.last,
  );
}

/** An established colony holds what will see it to the next spring: most in the fall, and least as the willows open. */
function honeyCellsFor(kind: Start, adults: number, beeDay: number): number {
  if (kind !== 'overwintered') return Math.round(adults * (kind === 'nuc' ? 0.8 : 1.2));
  const sinceOctober = dayOfYear(beeDay - dayOfDate('10-15'));
  return Math.round(32_000 + 56_000 * Math.max(ramp(sinceOctober, 175, 0), ramp(sinceOctober, 270, 355)));
}

/** What the queen would have laid on each of the last 21 days, less what has died since. */
function broodByAge({ today }: Colony, queen: Queen, nurses: number): number[] {
  // While the nights are cold, a colony covers less brood than it could feed.
  const covered = 0.65 + 0.35 * ramp(daylightHours(today), 12.5, 14.8);
  return Array.from({ length: WORKER.emergesAt }, (_, age) =>
    Math.round(
      covered * eggsADay(queen, today - age, usualPollenFlow(today - age), nurses) * (1 - 0.14 * ramp(age, 0, 8)),
    ),
  );
}

function findEgg(combs: readonly Comb[], beeDay: number): Colony['lastEgg'] {
  for (const { frame, rings } of combs.toSorted((a, b) => b.frame.capped - a.frame.capped)) {
    const cell = rings.order.find((at) => contentOf(frame, at) === WORKER_BROOD && ageOf(frame, at, beeDay) <= 1);
    if (cell !== undefined) return { frame: frame.id, cell };
  }
  return null;
}

/** The mites have been there a while, so some of the grown bees were infected as pupae. */
function infect({ sound, infected }: Colony, mitesABee: number): void {
  for (const job of ['house', 'foragers'] as const) {
    infected[job] = sound[job].map((bees) => Math.floor(bees * Math.min(0.7, 1.2 * mitesABee)));
    sound[job] = sound[job].map((bees, age) => bees - infected[job][age]!);
  }
}

/** Puts bees in a hive. All but a package bring their own comb, which takes the place of frames that keep their ids. */
export function startColony(kind: Start, nest: Nest, options: StartOptions, random: Random): Hive {
  const { beeDay, grade, stock, adults = USUAL[kind].adults, mites = USUAL[kind].mites } = options;
  const hers = options.queen ?? typicalQueen({ grade, stock, bornOn: beeDay - USUAL[kind].queenDaysOld });
  const queen: Queen = { ...hers, state: 'laying', readyOn: beeDay };
  const heart = heartOf(kind, nest);
  const colony = newColony(queen, adults, heart, beeDay, random);
  if (kind === 'package') {
    colony.queen = { ...queen, state: 'caged', readyOn: beeDay + random.int(4, 6) };
    colony.mitesRiding = mites;
    return { colony: feed(colony, 'thickSyrup', (CAN_SUGAR_GRAMS * adults) / USUAL.package.adults), nest };
  }

  const combs = combsBrought(kind, combsOf(nest, heart), heart);
  for (const comb of combs) {
    comb.frame = newFrame(comb.frame.id, 'deep', 'drawn');
    comb.copied = true;
  }
  const brood = broodByAge(colony, queen, houseBeesIn(colony) * (kind === 'overwintered' ? 1 : BROOD_TAKEN_ALONG));
  const droneBrood = Math.round(
    brood[0]! *
      Math.max(
        kind === 'overwintered' && brood[0]! > 600 ? 0.5 : 0,
        20 * droneEggShare(beeDay, colony.pollenFlow, adults),
      ),
  );
  const beeBreadCells = Math.round(Math.min(0.4 * adults, 7000, 0.12 * combs.length * cellsIn('deep')));
  const honeyCells = honeyCellsFor(kind, adults, beeDay);
  furnish(combs, heart, { beeDay, brood, droneBrood, beeBreadCells, honeyCells, cocoons: USUAL[kind].cocoons }, random);
  colony.mitesRiding = mites - hideMites(combs, mites, adults, beeDay, random);
  infect(colony, mites / adults);
  colony.drones = Math.round(droneBrood / 4);
  colony.lastEgg = findEgg(combs, beeDay);

  if (kind === 'split') {
    colony.queen = null;
    const [comb] = combs.toSorted((a, b) => b.frame.capped - a.frame.capped);
    const laidOn = beeDay - (QUEEN.emergesAt - 2);
    if (comb) comb.frame.queenCells = [{ cell: comb.rings.order[600]!, laidOn, purpose: 'swarm', opened: false }];
  }
  return { colony, nest: reassemble(nest, combs) };
}
