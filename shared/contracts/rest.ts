import { z } from 'zod';
import type { Weather } from '../domain/weather.ts';
import type { HivePart } from '../domain/woodenware.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import type { Notice } from './notices.ts';

export const restGoal = z.discriminatedUnion('until', [
  z.object({ until: z.enum(['tomorrow', 'market', 'event', 'honey']) }),
  z.object({ until: z.literal('date'), day: z.int().min(0) }),
]);
export type RestGoal = z.infer<typeof restGoal>;

export const openBed = defineCommand('rest.openBed', z.object({}));
export const rest = defineCommand('rest.begin', restGoal);
export const stopResting = defineCommand('rest.stop', z.object({}));
export const nap = defineCommand('rest.nap', z.object({}));

/** One night of a rest. The host gives it for as long as the simulation asks, so that a rest can be stopped. */
export const passNight = defineCommand('rest.night', z.object({}), 'host');

export const skipDays = defineCommand('rest.skipDays', z.object({ days: z.int().min(1).max(28) }), 'developer');

export interface BedView {
  /** Tomorrow first. `day` is the latest morning on which the player will wake. */
  choices: { until: RestGoal['until']; day: number; about: Message; offer: Offer }[];
  /** The dates that can be chosen, in order from tomorrow, with whatever falls on each. */
  dates: { day: number; marks: Message[]; offer: Offer }[];
}

/** Null outside the `bed` activity. */
export const bedView = defineView<BedView | null>('rest.bed');

/** Null outside the `resting` activity. */
export const restingView = defineView<{ fromDay: number; day: number; untilDay: number; stop: Offer } | null>(
  'rest.resting',
);

export interface SummaryView {
  /** The day on which the player went to bed, and the one on which they wake. */
  fromDay: number;
  day: number;
  earnedCents: number;
  spentCents: number;
  cents: number;
  xp: number;
  energyLeft: number;
  honeyGrams: number;
  stings: number;
  weather: Weather;
  /** The yard, as it looks from the house. */
  hives: { parts: HivePart[]; alive: boolean }[];
  /** Living colonies, in every yard. */
  colonies: number;
  /** Why the rest ended, and anything else that the morning brings. */
  /** The oldest first, each with the day that it came. */
  news: (Notice & { day: number })[];
  begin: Offer;
}

/** Null outside the `summary` activity. */
export const summaryView = defineView<SummaryView | null>('rest.summary');

export const napped = defineEvent<null>('rest.napped');
