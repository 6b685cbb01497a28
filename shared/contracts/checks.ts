import { z } from 'zod';
import type { HiveDress, HivePart } from '../domain/woodenware.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { hiveId } from './hives.ts';

const CHECKS = ['quick', 'heft', 'listen', 'debris'] as const;
export type Check = (typeof CHECKS)[number];

/** What can be done to every hive of a yard at once, in the order of the year. */
export const YARD_JOBS = [
  'takeWraps',
  'takeReducers',
  'patties',
  'rotate',
  'takeFeeders',
  'addExcluders',
  'addSupers',
  'takeCapped',
  'takeSupers',
  'takeExcluders',
  'fitFeeders',
  'fitReducers',
  'fitWraps',
] as const;
export type YardJob = (typeof YARD_JOBS)[number];

const aHive = z.object({ hive: hiveId });

export const openChecks = defineCommand('checks.open', aHive);
export const chooseHive = defineCommand('checks.choose', aHive);
export const checkHive = defineCommand('checks.check', aHive.extend({ check: z.enum(CHECKS) }));
export const walkRound = defineCommand('checks.round', z.object({}));
export const markForFeed = defineCommand('checks.mark', aHive);
export const feedRound = defineCommand('checks.feed', z.object({}));
export const markAllForFeed = defineCommand('checks.markAll', z.object({}));
export const workYard = defineCommand('checks.work', z.object({ job: z.enum(YARD_JOBS) }));

const few = z.int().min(0).max(100);
/** A gap between two frames, counted from the left wall. */
const seam = z.int().min(0).max(8);

/** What the keeper made of a hive, which is not always the truth. */
export const findingsSchema = z
  .object({
    quick: z.object({
      seams: z.int().min(0).max(9),
      topBox: z.enum(['bare', 'started', 'filling', 'full']),
      temper: z.enum(['calm', 'defensive']),
      light: z.boolean(),
    }),
    /** The weight of the stores, once the woodenware has been allowed for. */
    heft: z.object({ grams: z.int().min(0), light: z.boolean() }),
    /** `height` runs from 0 at the floor to 1 under the lid. */
    listen: z.object({ sound: z.enum(['silence', 'faint', 'hum', 'roar']), height: z.number().min(0).max(1) }),
    debris: z.object({ lines: z.array(seam).max(9), deadBees: few, spots: few, specks: few }),
  })
  .partial();
export type Findings = z.infer<typeof findingsSchema>;

export interface CheckedHiveView {
  id: string;
  name: Message;
  /** From the bottom up. */
  parts: { id: string; part: HivePart }[];
  dress: HiveDress;
  flying: number;
  /** Today's. */
  findings: Findings;
  checks: { check: Check; offer: Offer; words: Message[] }[];
  /** Whether any of them calls for a closer look. */
  worrying: boolean;
  choose: Offer;
  manage: Offer;
  /** Whether it is marked to be fed. */
  wanted: boolean;
  mark: Offer;
}

export interface YardJobView {
  job: YardJob;
  /** How many hives want the job, and at how many it can be done now. */
  wanting: number;
  doing: number;
  offer: Offer;
}

export interface ChecksView {
  /** In the cold the lids stay on, and the hives are checked from outside. */
  cold: boolean;
  chosen: string;
  hives: CheckedHiveView[];
  round: Offer;
  feedRound: Offer;
  markAll: Offer;
  jobs: YardJobView[];
}

/** Null outside the `checks` activity. */
export const checksView = defineView<ChecksView | null>('checks');

/** A check has been made, which the renderer acts out. */
export const checkMade = defineEvent<{ hive: string; check: Check }>('checks.made');
