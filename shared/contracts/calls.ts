import { z } from 'zod';
import type { CombFace } from '../domain/comb.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

export const QUESTIONS = ['queen', 'stores', 'swarm', 'health'] as const;
export type Question = (typeof QUESTIONS)[number];

/** `unsure` is the right call when the frames seen could not show it. */
export const ANSWERS = ['yes', 'no', 'unsure'] as const;
export type Answer = (typeof ANSWERS)[number];

/** Closes the open hive, and asks the four questions of what was seen in it. */
export const beginCall = defineCommand('calls.begin', z.object({}));
export const answerCall = defineCommand(
  'calls.answer',
  z.object({ question: z.enum(QUESTIONS), answer: z.enum(ANSWERS) }),
);
export const markCall = defineCommand('calls.mark', z.object({}));

export interface Marking {
  right: boolean;
  best: Answer;
  why: Message;
  /** The place in `sides` of the side that tells most, and the cells on it that do. */
  side: number;
  cells: number[];
}

export interface CallView {
  name: Message;
  sides: { name: Message; face: CombFace }[];
  questions: {
    question: Question;
    given: Answer | null;
    answers: { answer: Answer; give: Offer }[];
    marking: Marking | null;
  }[];
  mark: Offer;
  /** Null until the call is marked. */
  result: Message | null;
}

/** Null outside the `call` activity. */
export const callView = defineView<CallView | null>('call');

/** Null unless a hive is open. */
export const callOfferView = defineView<Offer | null>('call.offer');

export interface PastCall {
  day: number;
  right: Record<Question, boolean>;
  /** The share of answers that were right, in this call and the few before it. */
  form: number;
}

export interface CallRecord {
  /** The latest, oldest first. */
  calls: PastCall[];
  /** The share right for each question, over all of those. */
  shares: Record<Question, number>;
  advice: Message;
}

export const callRecordView = defineView<CallRecord>('call.record');
