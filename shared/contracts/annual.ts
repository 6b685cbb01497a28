import { z } from 'zod';
import { GOALS, LESSONS, OBSERVATIONS, type Goal, type Lesson, type Observation } from '../domain/annual.ts';
import type { Source } from '../domain/plants.ts';
import type { HivePart } from '../domain/woodenware.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

/** Opens at this year's pages in Kindlemonth, and otherwise at the last that were signed. */
export const openAnnual = defineCommand('annual.open', z.object({}));
export const turnYear = defineCommand('annual.turn', z.object({ year: z.int() }));
export const chooseBest = defineCommand('annual.chooseBest', z.object({ hive: z.string() }));
export const observe = defineCommand('annual.observe', z.object({ observation: z.enum(OBSERVATIONS) }));
export const takeLesson = defineCommand('annual.takeLesson', z.object({ lesson: z.enum(LESSONS) }));
/** Sets the goal, or strikes it out if it is set. */
export const toggleGoal = defineCommand('annual.toggleGoal', z.object({ goal: z.enum(GOALS) }));
/** A goal in the player's own words. No words rubs it out. */
export const writeGoal = defineCommand('annual.writeGoal', z.object({ words: z.string().max(800) }));
export const signAnnual = defineCommand('annual.sign', z.object({}));
/** Nobody but the player can tell whether their own goal was met. */
export const tickOwnGoal = defineCommand('annual.tickOwnGoal', z.object({}));

/** A hive's year, added up from the record book. */
export interface HiveYear {
  hive: string;
  name: Message;
  parts: HivePart[];
  honeyGrams: number;
  inspections: number;
  feeds: number;
  treatments: number;
  swarms: number;
  lost: boolean;
}

/** `choose` is null once the year is signed. */
export interface Choice {
  chosen: boolean;
  choose: Offer | null;
}

export interface Intent {
  text: Message;
  done: boolean;
  progress: { have: number; need: number } | null;
}

export interface AnnualView {
  year: number;
  signedDay: number | null;
  honeyGrams: number;
  /** `lookBack` opens the true story of each colony that the hive held. */
  hives: (HiveYear & Choice & { lookBack: Offer[] })[];
  /** The plants that gave most, first. Each month is a share of the best month of any of them, from 0 to 1. */
  forage: { source: Source; percent: number; months: number[] }[];
  observations: ({ id: Observation; text: Message } & Choice)[];
  lessons: ({ id: Lesson; because: Message } & Choice)[];
  goals: ({ id: Goal } & Intent & Choice)[];
  ownGoal: { words: string; done: boolean; tick: Offer | null };
  xp: { signing: number; goal: number };
  sign: Offer | null;
  earlier: Offer;
  later: Offer;
}

/** Null outside the `annual` activity. */
export const annualView = defineView<AnnualView | null>('annual');

/** The journal's goals, through the spring that they were set for. */
export const intentsView = defineView<Intent[]>('annual.intents');
