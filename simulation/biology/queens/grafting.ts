import { z } from 'zod';
import { COLUMNS, type Side } from '#shared/domain/comb.ts';
import { ramp } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { copyColony, houseBeesIn, type Colony, type Hive } from '../colony/colony.ts';
import type { Grade, Queen } from '../colony/queens.ts';
import { cellAt, facingColumn, QUEEN, WORKER_BROOD } from '../comb/cells.ts';
import { censusOf, framesOf } from '../comb/census.ts';
import { broodCells, copyOf, type Frame } from '../comb/frame.ts';
import type { Nest } from '../comb/nest.ts';
import { contentOf, markOf } from '../comb/write.ts';
import { loseBrood } from '../day/brood-loss.ts';
import { divide } from '../keeper/dividing.ts';
import { bell } from '../numbers.ts';
import { daughterOf } from './descent.ts';

/** In bee days from the graft. She is too soft to move until she is ripe, and comes out in the course of her last day. */
export const GRAFT = { cappedAt: 5, ripeAt: 10, lastDay: 12 } as const;
export const BEES_IN_A_CUP = 600;

/** By the days that a larva has been fed as a worker. Past three, no feeding will make a queen of her. */
const TAKES_BY_AGE = [0.95, 0.9, 0.7, 0.35];
const PROMISE_BY_AGE = [1, 0.78, 0.5, 0.2];
const BRUISED_TAKES = 0.45;
const GRADE_FROM: readonly (readonly [Grade, number])[] = [
  ['S', 1.02],
  ['A', 0.84],
  ['B', 0.62],
  ['C', 0.42],
  ['D', -Infinity],
];

export const graftSchema = z.object({
  /** Days since hatching, or -1 for an egg. */
  days: z.int().min(-1).max(6),
  bruised: z.boolean(),
  /** It is neither a drone nor sick. */
  sound: z.boolean(),
});
export type Graft = z.infer<typeof graftSchema>;

/** Takes the egg or larva out of a cell, given by its place on the side as the keeper sees it. */
export function liftLarva(colony: Colony, frame: Frame, side: Side, place: number) {
  const cell = cellAt(side, facingColumn(side, place % COLUMNS), Math.floor(place / COLUMNS));
  const after = { colony: copyColony(colony), frame: copyOf(frame) };
  loseBrood(after.colony, after.frame, cell, 'madeQueen');
  return { ...after, sound: contentOf(frame, cell) === WORKER_BROOD && markOf(frame, cell) === 0 };
}

/** How well a colony can feed queen larvae today, from 0 to 1: it takes idle nurses, pollen, and sugar coming in. */
export function jellyFrom({ colony, nest }: Hive): number {
  const spare = houseBeesIn(colony) - censusOf(framesOf(nest)).larvae;
  const flow = colony.feeder.syrupSugarMg > 0 ? 1 : ramp(colony.incomeMg / Math.max(1, colony.upkeepMg), 0.3, 1.2);
  return (0.25 + 0.75 * ramp(spare, 1000, 14_000)) * ramp(colony.protein, 0.3, 0.9) * (0.75 + 0.25 * flow);
}

/** Bees want queens when they have none, and nearly as much where an excluder keeps her scent faint. */
function urgeOf({ colony, nest }: Hive): number {
  if (!colony.queen) return 1;
  return nest.excluderAbove !== null && nest.excluderAbove < nest.boxes.length - 1 ? 0.75 : 0.15;
}

export const chanceOfTaking = ({ days, bruised, sound }: Graft, builder: Hive): number =>
  sound
    ? (TAKES_BY_AGE[days] ?? 0) * (bruised ? BRUISED_TAKES : 1) * urgeOf(builder) * (0.5 + 0.5 * jellyFrom(builder))
    : 0;

/** The virgin in a cell that has just been capped. `fed` is the mean of the jelly that she had. */
export function queenFromGraft(mother: Queen, { days }: Graft, fed: number, graftedOn: number, random: Random): Queen {
  const virgin = daughterOf(mother, 'B', graftedOn + GRAFT.lastDay + 1, random);
  const worth = (PROMISE_BY_AGE[days] ?? 0) * (0.45 + 0.53 * fed) * virgin.genes.laying + 0.07 * bell(random);
  return { ...virgin, grade: GRADE_FROM.find(([, least]) => worth >= least)![0] };
}

/** The colony less a cup of its house bees. */
export const withoutACup = (colony: Colony, random: Random): Colony =>
  divide(colony, Math.min(1, BEES_IN_A_CUP / Math.max(1, houseBeesIn(colony))), false, random).parent;

/** The frame with the most brood, with a ripe cell pressed into its face. Bees that have a queen will tear it down. */
export function withRipeCell(nest: Nest, queen: Queen): Frame {
  const frames = nest.boxes.flatMap((box) => box.frames.filter((frame) => frame !== null));
  const warmest = frames.reduce((best, frame) => (broodCells(frame) > broodCells(best) ? frame : best));
  const cell = { cell: cellAt(0, COLUMNS / 2, 12), laidOn: queen.bornOn - QUEEN.emergesAt, opened: false, queen };
  return { ...warmest, queenCells: [{ ...cell, purpose: 'emergency' }, ...warmest.queenCells.slice(0, 30)] };
}
