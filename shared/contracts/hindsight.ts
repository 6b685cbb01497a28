import { z } from 'zod';
import { LIFE_DEEDS, REMEDIES, type LifeDeedKind, type LifeSign } from '../domain/history.ts';
import type { SkyLook } from '../domain/weather.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

const deed = z.object({ day: z.int(), kind: z.enum(LIFE_DEEDS), what: z.string().max(40).optional() });

/** One decision made otherwise. Its days are bee days, and its weeks are seven of those. */
export const suppositionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('nothing') }),
  z.object({ kind: z.literal('skip'), deed }),
  z.object({ kind: z.literal('shift'), deed, weeks: z.int() }),
  z.object({ kind: z.literal('add'), remedy: z.enum(REMEDIES), day: z.int() }),
]);
export type Supposition = z.infer<typeof suppositionSchema>;

/** Opens a colony's year from the annual review. */
export const lookBack = defineCommand('hindsight.lookBack', z.object({ record: z.string(), year: z.int().min(1) }));
export const suppose = defineCommand('hindsight.suppose', z.object({ change: suppositionSchema }));
/** Goes back to the post-mortem or the annual review that the notebook was opened from. */
export const closeHindsight = defineCommand('hindsight.close', z.object({}));

// From here on a `day` is a game day, with a fraction in the months that run several bee days in a night.

export interface Moment {
  day: number;
  bees: number;
  brood: number;
  storesGrams: number;
  /** Null where the count would tell the player something that they should still sample for. */
  mites: number | null;
  deeps: number;
  supers: number;
}

/** One way that the colony's life went, a bee day at a time. */
export interface Course {
  moments: Moment[];
  diedDay: number | null;
}

export interface DeedMark {
  day: number;
  kind: LifeDeedKind;
  text: Message;
  whatIf: Offer | null;
}

export interface SignMark {
  day: number;
  lastDay: number;
  sign: LifeSign;
  text: Message;
}

/** `item` is the id of an icon. */
export interface Decision {
  item: string;
  day: number | null;
  offer: Offer;
}

export interface WhatIf {
  item: string;
  text: Message;
  /** When the changed thing is done, or would have been. */
  day: number | null;
  lastDay: number;
  was: Course;
  instead: Course;
  outcome: Message[];
  tone: 'better' | 'worse' | 'same';
  /** A word about luck, where luck could have made the difference. */
  caveat: Message | null;
  sooner: Offer | null;
  later: Offer | null;
  skip: Offer | null;
}

export interface HindsightView {
  name: Message;
  headline: Message;
  firstDay: number;
  lastDay: number;
  lived: Course;
  /** It runs on as far as any what-if does. */
  weather: { day: number; sky: SkyLook; highCelsius: number }[];
  deeds: DeedMark[];
  signs: SignMark[];
  decisions: { done: Decision[]; untried: Decision[]; nothing: Decision };
  whatIf: WhatIf | null;
  back: Offer;
}

/** Null outside the `hindsight` activity. */
export const hindsightView = defineView<HindsightView | null>('hindsight');

export interface LastChanceView {
  text: Message;
  week: { day: number; lastDay: number; watch: Offer } | null;
}

/** It takes many reruns, so it follows the page and does not hold it up. Null unless a dead colony's page is open. */
export const lastChanceView = defineView<LastChanceView | null>('hindsight.lastChance');
