import { z } from 'zod';
import type { CombFace, Side } from '../domain/comb.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { hiveId } from './hives.ts';

/** Plays the past of the side in hand. */
export const watchInHand = defineCommand('timelapse.watchInHand', z.object({}));
export const sidePlace = z.object({
  hive: hiveId,
  box: z.int().min(0),
  frame: z.int().min(0),
  side: z.literal([0, 1]),
});
/** From the hive book: plays the past of a side that has been seen, by where its frame hangs now. */
export const watchSide = defineCommand('timelapse.watchSide', sidePlace);
export const stopWatching = defineCommand('timelapse.stop', z.object({}));
/** Turns the marks of "Since last visit" on or off, until the hive is closed. */
export const markChanges = defineCommand('timelapse.markChanges', z.object({ on: z.boolean() }));

/** One side's past, up to the last time that the player looked at it. */
export interface Reel {
  firstDay: number;
  /** One for each game day from `firstDay`. */
  faces: CombFace[];
  /** The days among them on which the player saw this side. The last face is always one. */
  visits: number[];
}

export interface TimeLapseView {
  hive: Message;
  boxName: Message;
  box: number;
  frame: number;
  side: Side;
  reel: Reel;
  today: number;
  flip: Offer;
  /** In the hive book, the hive's boxes from the bottom up. It is empty with a frame in hand. */
  boxes: { name: Message; frames: { seen: [boolean, boolean]; watch: Offer }[] }[];
  close: Offer;
}

export const timeLapseView = defineView<TimeLapseView | null>('timelapse');

/** While the hive book is open: for each hive, the offer to watch the side of it that was seen last. */
export const reelOffersView = defineView<Record<string, Offer> | null>('timelapse.offers');

export const CHANGES = ['laid', 'capped', 'emerged', 'lost', 'stored', 'sealed', 'eaten', 'drawn'] as const;
export type Change = (typeof CHANGES)[number];

export interface ChangesView {
  /** When this side was last seen, or why there is nothing to mark. */
  about: Message;
  /** For each cell of the face in hand: 0, or one more than its change's place in `CHANGES`. */
  marks: Uint8Array | null;
  /** The changes that are marked, in such words and figures as the player has. */
  legend: { change: Change; name: Message; amount: Message | null }[];
  hide: Offer;
}

/** Null unless a frame is in hand with the marks turned on. */
export const changesView = defineView<ChangesView | null>('timelapse.changes');
