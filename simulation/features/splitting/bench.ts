import { z } from 'zod';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { MOST_RAILS } from '#shared/domain/splitting.ts';
import { message } from '#shared/protocol/message.ts';
import { beesOn, queenPlace, type Colony, type Frame } from '../../biology/index.ts';
import { defineSlice, refuse, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { hiveOf, nestOf, type Hive } from '../hives/index.ts';

export const MOST_SHAKES = 3;

const benchSchema = z.object({
  hive: z.string(),
  /** Ids, in the order that they were chosen. */
  chosen: z.array(z.string()).max(FRAMES_A_BOX),
  searches: z.int().min(0),
  queenFound: z.boolean(),
  shakes: z.int().min(0).max(MOST_SHAKES),
});
type Plan = z.infer<typeof benchSchema>;

export const slice = defineSlice(
  'splitting',
  z.object({
    bench: benchSchema.nullable(),
    /** The days on which nucs were sold. */
    nucsSold: z.array(z.int().min(0)),
    rewardedWeek: z.int(),
  }),
  { bench: null, nucsSold: [], rewardedWeek: -1 },
);

/** A frame of a deep, with the bees that are on it. */
export interface Hung {
  frame: Frame;
  box: number;
  place: number;
  bees: number;
}

export interface Bench extends Plan {
  parent: Hive;
  colony: Colony;
  /** The boxes that are laid out, from the top down. */
  boxes: number[];
  frames: Hung[];
  /** The frame that the queen is on, whether or not she has been found. */
  queenOn: string | null;
}

export function deepFrames(game: Reader, hive: Hive): Hung[] {
  const nest = nestOf(game, hive);
  const beesAt = (box: number, place: number): number =>
    hive.colony
      ? beesOn(hive.colony, nest, box, place, 0).workers + beesOn(hive.colony, nest, box, place, 1).workers
      : 0;
  return nest.boxes.flatMap(({ depth, frames }, box) =>
    frames.flatMap((frame, place) =>
      frame && depth === 'deep' ? { frame, box, place, bees: beesAt(box, place) } : [],
    ),
  );
}

export const beesAmong = (frames: readonly Hung[]): number => sumOf(frames, ({ bees }) => bees);

export function benchOf(game: Reader): Bench | null {
  const { bench } = game.read(slice);
  const parent = hiveOf(game, bench?.hive ?? null);
  if (!bench || !parent?.colony) return null;
  const all = deepFrames(game, parent);
  const crowdIn = (box: number): number => beesAmong(all.filter((hung) => hung.box === box));
  const boxes = [...new Set(all.map(({ box }) => box))]
    .toSorted((a, b) => crowdIn(b) - crowdIn(a))
    .slice(0, MOST_RAILS)
    .toSorted((a, b) => b - a);
  const queen = queenPlace(parent.colony, nestOf(game, parent));
  return {
    ...bench,
    parent,
    colony: parent.colony,
    boxes,
    frames: boxes.flatMap((box) => all.filter((hung) => hung.box === box)),
    queenOn: queen && parent.boxes[queen.box]!.frames[queen.frame]!,
  };
}

export const chosenFrames = ({ frames, chosen }: Bench): Hung[] =>
  chosen.flatMap((id) => frames.filter(({ frame }) => frame.id === id));

export const framesLeft = ({ frames, chosen }: Bench): Hung[] =>
  frames.filter(({ frame }) => !chosen.includes(frame.id));

export const queenIsChosen = ({ queenOn, chosen }: Bench): boolean => queenOn !== null && chosen.includes(queenOn);

export function atBench(game: Reader, check: (bench: Bench) => Verdict): Verdict {
  const bench = benchOf(game);
  return bench ? check(bench) : refuse(message('refusal.notNow'));
}

export function changePlan(game: Writer, change: Partial<Plan>): void {
  game.edit(slice).bench = { ...game.read(slice).bench!, ...change };
}
