import { z } from 'zod';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { sum } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { broodDiseaseSchema } from '../brood-disease/state.ts';
import type { Nest } from '../comb/nest.ts';
import { pestsSchema } from '../pests/state.ts';
import { ledgerSchema } from './ledger.ts';
import { STOCKS, queenSchema } from './queens.ts';
import { lineageSchema } from '../queens/lineage.ts';
import { litterSchema, remainsSchema } from '../remains/state.ts';
import { swarmingSchema } from '../swarms/state.ts';

export const TREATMENTS = ['oxalic', 'formic', 'synthetic'] as const;
export type Treatment = (typeof TREATMENTS)[number];

export const HOUSE_AGES = 50;
export const FORAGING_DAYS = 16;

const bees = z.int().min(0).max(10_000_000);
const mg = z.int().min(0);
const share = z.number().min(0).max(1);

/** Age is wear, not the calendar: a bee with no brood to feed and no flowers to visit stays young, as winter bees do. */
const workersSchema = z.object({
  /** By days of housework done. */
  house: z.array(bees).length(HOUSE_AGES),
  /** By full days flown. */
  foragers: z.array(bees).length(FORAGING_DAYS),
});
export type Workers = z.infer<typeof workersSchema>;

export const colonySchema = z.object({
  /** The bee day that it has reached. */
  today: z.int(),
  diedOf: z.enum(['starvation', 'cold', 'mites', 'queenless', 'foulbrood', 'burned', 'dwindling']).nullable(),
  stock: z.enum(STOCKS),
  queen: queenSchema.nullable(),
  lineage: lineageSchema,
  /** Where the last egg was laid. */
  lastEgg: z.object({ frame: z.string().max(80), cell: z.int().min(0).max(6999) }).nullable(),
  /** Days with neither a queen nor open worker brood, whose scents keep the workers from laying. */
  hopelessDays: z.int().min(0),
  swarms: z.int().min(0),
  swarming: swarmingSchema,

  sound: workersSchema,
  /** Workers that emerged with deformed wing virus. */
  infected: workersSchema,
  drones: bees,
  flew: bees,
  /** The middle of the brood nest, or of the winter cluster. */
  heart: z.object({
    slot: z
      .number()
      .min(0)
      .max(FRAMES_A_BOX - 1),
    height: z.number().min(0).max(100_000),
  }),

  /** Food that the bees are carrying or passing round, and that is in no cell. Sugar is listed by source code. */
  crop: z.object({ sugarMg: z.array(mg).length(SOURCES.length), waterMg: mg, pollenMg: mg }),
  feeder: z.object({ syrupSugarMg: mg, syrupWaterMg: mg, drySugarMg: mg, pattyMg: mg }),
  /** The nurses' own reserves of protein. */
  protein: share,
  /** Running means over about a week: sugar brought in and eaten, and how freely pollen has come. */
  incomeMg: mg,
  upkeepMg: mg,
  pollenFlow: share,
  confinedDays: z.int().min(0),
  /** How badly a long confinement tells on these bees' guts. */
  nosema: share,
  pests: pestsSchema,

  mitesRiding: bees,
  /** How far the mites have learned to live with the synthetic strips. */
  resistance: share,
  /** While strips are in, the share of the mites that they cannot kill. */
  tolerantMites: share,
  treatments: z.array(z.object({ with: z.enum(TREATMENTS), on: z.int() })).max(TREATMENTS.length),
  supersSafeOn: z.int(),
  broodDisease: broodDiseaseSchema,

  /** The last few days on which the hive was opened. */
  openedOn: z.array(z.int()).max(3),
  unsettledUntil: z.int(),

  ledger: ledgerSchema,
  litter: litterSchema,
  /** Set on the day that it dies, unless it is burned. */
  remains: remainsSchema.nullable(),
});
export type Colony = z.infer<typeof colonySchema>;

export interface Hive {
  colony: Colony;
  nest: Nest;
}

export const houseBeesIn = ({ sound, infected }: Colony): number => sum(sound.house) + sum(infected.house);
export const foragersIn = ({ sound, infected }: Colony): number => sum(sound.foragers) + sum(infected.foragers);
export const workersIn = (colony: Colony): number => houseBeesIn(colony) + foragersIn(colony);

const copyWorkers = ({ house, foragers }: Workers): Workers => ({ house: [...house], foragers: [...foragers] });

/** A copy that may be written to. The queen, the heart and the lists are shared, and are only ever replaced whole. */
export const copyColony = (colony: Colony): Colony => ({
  ...colony,
  sound: copyWorkers(colony.sound),
  infected: copyWorkers(colony.infected),
  crop: { ...colony.crop, sugarMg: [...colony.crop.sugarMg] },
  feeder: { ...colony.feeder },
  ledger: { ...colony.ledger, broodLost: { ...colony.ledger.broodLost }, adultsLost: { ...colony.ledger.adultsLost } },
});

export const withoutQueen = ({ colony, nest }: Hive): Hive => ({ colony: { ...colony, queen: null }, nest });
