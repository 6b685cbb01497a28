import { z } from 'zod';
import { WAKE_MINUTE } from '../domain/calendar.ts';
import type { CountyPlaceId } from '../maps/place.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Offer } from '../protocol/offer.ts';

export const LATEST_WAIT_MINUTE = 23 * 60;

export const waitUntil = defineCommand(
  'waiting.until',
  z.object({ minute: z.int().min(WAKE_MINUTE).max(LATEST_WAIT_MINUTE) }),
);

export interface Awaited {
  minute: number;
  /** Where it happens, or what the bees do then. */
  subject: CountyPlaceId | 'warm' | 'foragers';
  /** Whether it is an event, and not a part of every day. */
  festive?: boolean;
  offer: Offer;
}

export interface WaitingView {
  /** What is still to begin today, the soonest first. */
  awaited: Awaited[];
  /** Each whole hour that is left. */
  hours: { minute: number; offer: Offer }[];
}

export const waitingView = defineView<WaitingView>('waiting');
