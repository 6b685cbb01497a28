import { z } from 'zod';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';

const amount = z.number().min(0).max(1e15);
const count = z.int().min(0).max(100_000_000);
const spot = z.object({
  slot: z
    .number()
    .min(0)
    .max(FRAMES_A_BOX - 1),
  height: z.number().min(0).max(100_000),
});

/** What the last weeks have left lying about in a hive. The bees clear it as they can, and it changes nothing that they do. */
export const litterSchema = z.object({
  /** Dead workers on the floor, and how many of them are of each kind. */
  bees: amount,
  crumpled: amount,
  splayed: amount,
  poisoned: amount,
  drones: amount,
  /** Those that died of hunger, and hang where they were. */
  starved: amount,
  /** Those that died of dysentery, each of which soiled the hive first. */
  soiling: amount,
  mites: amount,
  /** These four count cells. */
  frass: amount,
  pinholes: amount,
  droneCaps: amount,
  torn: amount,
  /** The stumps of the cells in which they last tried for a queen, until one lays. */
  queenCells: count,
  /** Where the brood last was. */
  nest: spot.nullable(),
  /** The running totals that have been reckoned in. */
  counted: z.object({
    indoors: amount,
    starved: amount,
    dysentery: amount,
    poisoned: amount,
    fighting: amount,
    pupae: amount,
    mites: amount,
    sugarMg: amount,
  }),
});
/** Only ever replaced whole. */
export type Litter = z.infer<typeof litterSchema>;

export const NO_LITTER: Litter = {
  bees: 0,
  crumpled: 0,
  splayed: 0,
  poisoned: 0,
  drones: 0,
  starved: 0,
  soiling: 0,
  mites: 0,
  frass: 0,
  pinholes: 0,
  droneCaps: 0,
  torn: 0,
  queenCells: 0,
  nest: null,
  counted: { indoors: 0, starved: 0, dysentery: 0, poisoned: 0, fighting: 0, pupae: 0, mites: 0, sugarMg: 0 },
};

/** A hive on the day that its colony died. It holds only what could be seen there, and no cause. */
export const remainsSchema = z.object({
  on: z.int(),
  /** It was too cold for the bees to leave their cluster for long. */
  wintry: z.boolean(),
  cluster: spot.extend({ bees: count, headsDown: count, queen: z.boolean() }),
  floor: z.object({ bees: count, crumpled: count, splayed: count, tonguesOut: count, drones: count, mites: count }),
  soiling: count,
  /** In cells: all of it, what the cluster touched, and what lay over an excluder. */
  honey: z.object({ all: count, touching: count, overExcluder: count }),
  /** The middle of the last brood nest, and the cells of each kind round it. */
  nest: spot,
  cells: z.object({
    frass: count,
    pinholes: count,
    chilled: count,
    droneCaps: count,
    manyEggs: count,
    queenCells: count,
    torn: count,
    scale: count,
    sunken: count,
    twisted: count,
  }),
});
export type Remains = z.infer<typeof remainsSchema>;
