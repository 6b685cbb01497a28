import { z } from 'zod';
import type { Side } from '../domain/comb.ts';
import { LONGEST_RUN_MS, type MapSpot } from '../domain/dances.ts';
import type { PollenColour, Source } from '../domain/plants.ts';
import type { Site } from '../domain/yards.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

export const watchDancer = defineCommand('dances.watch', z.object({ dancer: z.int().min(0) }));
export const stopWatching = defineCommand('dances.stop', z.object({}));
/** `degrees` is clockwise from straight up. A run of no length is a round dance. */
export const decodeDance = defineCommand(
  'dances.decode',
  z.object({ degrees: z.int().min(-180).max(180), ms: z.int().min(0).max(LONGEST_RUN_MS) }),
);

export interface Run {
  /** Clockwise from straight up. */
  degrees: number;
  ms: number;
}

export interface DancerView {
  id: number;
  /** Null for a nectar forager, whose baskets are empty. */
  pollen: PollenColour | null;
  /** She repeats these. A round dance has none. */
  runs: Run[];
  watch: Offer;
}

export interface PatchView {
  site: Site;
  source: Source;
  at: MapSpot;
  /** Null for a crop in the home garden. */
  wild: { bearing: number; metres: number; fromDay: number; toDay: number } | null;
}

export interface WatchedView {
  dancer: DancerView;
  /** What came of the last reading. */
  verdict: Message[];
  found: PatchView | null;
  /** The reading is the player's to fill in. */
  decode: Offer;
  round: Offer;
  stop: Offer;
}

export interface DancesView {
  site: Site;
  frame: number;
  side: Side;
  /** The sun's compass bearing. */
  sun: number;
  dancers: DancerView[];
  watched: WatchedView | null;
}

/** The side in hand. Null unless a frame is lifted. */
export const dancesView = defineView<DancesView | null>('dances');

/** The patches that have been marked on the county map. */
export const patchesView = defineView<PatchView[]>('patches');
