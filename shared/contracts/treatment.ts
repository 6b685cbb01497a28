import { z } from 'zod';
import type { Month } from '../domain/calendar.ts';
import { REMEDY_IDS, type RemedyId } from '../domain/remedies.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { hiveId } from './hives.ts';

export const openTreatment = defineCommand('treatment.open', z.object({ hive: hiveId }));
/** Every hive that stands at the same site as the open one, and could take the remedy today. */
export const treatYard = defineCommand('treatment.treatYard', z.object({ with: z.enum(REMEDY_IDS) }));
/** Hangs foundation in place of a hive's worst combs. */
export const renewComb = defineCommand('treatment.renewComb', z.object({ hive: hiveId }));
/** Puts all the comb that is off the hives through the freezer. */
export const freezeComb = defineCommand('treatment.freezeComb', z.object({}));

/** One of the things that decide whether today is the day. */
export interface Condition {
  id: 'warmth' | 'supers' | 'brood' | 'syrup' | 'weather';
  tone: 'good' | 'warning' | 'bad';
  text: Message;
}

export interface RemedyView {
  id: RemedyId;
  against: Message;
  /** The price of one dose at Feed & Supply, if it is sold there. */
  cents: number | null;
  count: number;
  works: Message;
  limits: Message;
  /** The share of the trouble that a course begun today should clear. */
  percent: number;
  today: Condition[];
  /** When it is usually given. */
  months: readonly Month[];
  /** When the course in the hive ends, or else when one begun today would. */
  endsDay: number;
  inHive: boolean;
  give: Offer;
  giveAll: Offer;
}

/** A test, or something to be done that does not come out of the medicine box. */
export interface TreatmentAct {
  id: string;
  shelf: 'tests' | 'measures';
  /** The name of a sprite the size of an item's icon. */
  icon: string;
  name: Message;
  about: Message[];
  offer: Offer;
  danger?: boolean;
  /** The hive is waiting for this, so the box opens at it. */
  due?: boolean;
}

export const HEALTH_NOTE_KINDS = ['test', 'finding', 'treatment'] as const;

export interface HealthNote {
  day: number;
  kind: (typeof HEALTH_NOTE_KINDS)[number];
  text: Message;
  /** Mites on a hundred bees, as the keeper counted them. */
  mitePercent?: number;
}

export interface TreatmentView {
  hive: string;
  name: Message;
  today: number;
  /** The remedy in the player's hand. */
  held: RemedyId | null;
  remedies: RemedyView[];
  acts: TreatmentAct[];
  /** Leads to the same hive's boxes. */
  boxes: Offer;
  /** Oldest first. */
  history: HealthNote[];
  /** The count at which to treat, in each month. */
  thresholds: Record<Month, number>;
}

/** Null outside the `treatment` activity. */
export const treatmentView = defineView<TreatmentView | null>('treatment');
