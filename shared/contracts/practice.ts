// The practice yard is a game of its own, so an ordinary game knows none of these.
import { z } from 'zod';
import type { CombFace } from '../domain/comb.ts';
import {
  CASE_KINDS,
  CASE_REMEDIES,
  DIAGNOSES,
  type CaseDebrief,
  type CaseRow,
  type Diagnosis,
} from '../domain/practice.ts';
import type { Sky } from '../domain/weather.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import type { HiveStackView } from './hives.ts';

export const TOPICS = ['queens', 'swarming', 'brood', 'any', 'stores', 'pests'] as const;
export type Topic = (typeof TOPICS)[number];

export const drawCase = defineCommand('practice.draw', z.object({ topic: z.enum(TOPICS) }));
export const studyCase = defineCommand('practice.study', z.object({ kind: z.enum(CASE_KINDS) }));
export const enterCode = defineCommand('practice.enterCode', z.object({ code: z.string() }));
export const setHints = defineCommand('practice.setHints', z.object({ hints: z.boolean() }));
export const answerCase = defineCommand(
  'practice.answer',
  z.object({ diagnosis: z.enum(DIAGNOSES), remedies: z.array(z.enum(CASE_REMEDIES)).max(CASE_REMEDIES.length) }),
);
export const retryCase = defineCommand('practice.retry', z.object({}));
export const leaveCase = defineCommand('practice.leave', z.object({}));

export interface TellingSign {
  text: Message;
  where: Message;
  /** Whether the learner had that side in hand before answering. */
  seen: boolean;
  /** Some side that was looked at shows it plainly, if not this one. */
  seenElsewhere: boolean;
  cells: number[];
  /** The side on the day of the visit, and a month on. Null if the frame is no longer in the hive. */
  faces: { visit: CombFace; treated: CombFace | null; alone: CombFace | null };
}

export interface Lesson extends CaseDebrief {
  answer: Diagnosis;
  signs: TellingSign[];
  skies: Sky[];
  rows: { treated: CaseRow[]; alone: CaseRow[] };
  retry: Offer;
  another: Offer;
}

export interface OpenCase {
  /** Different for each try at each case. */
  hive: string;
  code: string;
  complaint: Message;
  date: Message;
  outside: Pick<HiveStackView, 'about' | 'flying' | 'dress'> & {
    parts: Pick<HiveStackView['parts'][number], 'id' | 'part' | 'name' | 'about'>[];
    /** As guessed from the feel of the boxes. */
    grams: number;
  };
  sidesSeen: number;
  open: Offer;
  leave: Offer;
  /** Null until the case has been answered. */
  lesson: Lesson | null;
}

export interface PracticeView {
  hints: boolean;
  /** First answers to cases whose kind the learner had not picked. */
  tally: { right: number; answered: number };
  topics: Record<Topic, Offer>;
  open: OpenCase | null;
}

export const practiceView = defineView<PracticeView>('practice');
