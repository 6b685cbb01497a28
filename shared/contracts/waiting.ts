import { z } from 'zod';
import { WAKE_MINUTE } from '../domain/calendar.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Offer } from '../protocol/offer.ts';

export const LATEST_WAIT_MINUTE = 23 * 60;

export const waitUntil = defineCommand(
  'waiting.until',
  z.object({ minute: z.int().min(WAKE_MINUTE).max(LATEST_WAIT_MINUTE) }),
);

export interface WaitingView {
  /** What is still to begin today, the soonest first. */
  awaited: { minute: number; offer: Offer }[];
  /** Each whole hour that is left. */
  hours: Offer[];
}

export const waitingView = defineView<WaitingView>('waiting');
