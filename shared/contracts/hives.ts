import { z } from 'zod';
import type { ItemId, ItemLook } from '../domain/items.ts';
import { REMEDY_IDS } from '../domain/remedies.ts';
import type { Wear } from '../domain/upkeep.ts';
import {
  FEEDS,
  FITTINGS,
  type Feed,
  type Fitting,
  type HiveDress,
  type HivePart,
  type Reserve,
} from '../domain/woodenware.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { slotIndex } from './inventory.ts';
import type { MendView } from './upkeep.ts';

/** Room for a name of any script, before it is tidied and its characters counted. */
export const LONGEST_TYPING = 300;

export const hiveId = z.string().max(40);
const aHive = z.object({ hive: hiveId });

export const openStack = defineCommand('hives.openStack', aHive);
export const smokeHive = defineCommand('hives.smoke', aHive);
export const placeHive = defineCommand('hives.place', z.object({ stand: z.int().min(0) }));
export const installBees = defineCommand('hives.install', aHive.extend({ slot: slotIndex }));
/** Turns to another hive of the same yard, without leaving the boxes. */
export const turnToHive = defineCommand('hives.turnTo', aHive);
export const addBox = defineCommand('hives.addBox', aHive.extend({ slot: slotIndex }));
export const removeBox = defineCommand('hives.removeBox', aHive.extend({ box: z.int().min(0) }));
export const addExcluder = defineCommand('hives.addExcluder', aHive);
export const removeExcluder = defineCommand('hives.removeExcluder', aHive);
export const rotateDeeps = defineCommand('hives.rotate', aHive);
export const returnFrames = defineCommand('hives.returnFrames', aHive);
export const feedHive = defineCommand('hives.feed', aHive.extend({ with: z.enum(FEEDS) }));
export const fitHive = defineCommand('hives.fit', aHive.extend({ with: z.enum(FITTINGS) }));
export const unfitHive = defineCommand('hives.unfit', aHive.extend({ with: z.enum(FITTINGS) }));
/** Hangs her cage. With `search`, the old queen is hunted out first. */
export const introduceQueen = defineCommand(
  'hives.requeen',
  aHive.extend({ slot: slotIndex, search: z.boolean().optional() }),
);
export const renameHive = defineCommand('hives.rename', aHive.extend({ name: z.string().max(LONGEST_TYPING) }));
export const treatHive = defineCommand('hives.treat', aHive.extend({ with: z.enum(REMEDY_IDS) }));

export interface StackPartView {
  /** Stays the same while the part is in this hive, so that a move can be animated. */
  id: string;
  part: HivePart;
  name: Message;
  /** How it feels when lifted, and whether frames are missing. */
  about: Message[];
  /** A super that is capped and worth taking. */
  ripe?: boolean;
  remove: Offer;
  /** A box's condition, and the repairs for which there are supplies. */
  wood?: Wear & { mends: MendView[] };
}

export interface HiveStackView {
  id: string;
  name: Message;
  /** What can be told from outside. */
  about: Message[];
  /** What the county has written on its tag, if it has tied one on. */
  tag: Message | null;
  flying: number;
  reserve: Reserve;
  /** The feed that is on will make up what the comb lacks. */
  fedUp: boolean;
  /** From the bottom up. */
  parts: StackPartView[];
  dress: HiveDress;
  fitted: { id: Fitting; name: Message; about: Message[]; remove: Offer }[];
  /** Woodenware to put on, and how much of each is in the player's bag. */
  add: { look: ItemLook; count: number; offer: Offer }[];
  /** Bees, comb, feed and treatments to put in. */
  care: { look: ItemLook; count: number; offer: Offer }[];
  /** Every feed. Of these, `care` holds only the one that suits the season. `from` is what it would come out of. */
  feeds: { feed: Feed; from: ItemId | null; offer: Offer }[];
  /** Every hive of this yard, this one among them. */
  row: { id: string; turn: Offer }[];
  rotate: Offer;
  split: Offer;
  check: Offer;
  cutaway: Offer;
  treatment: Offer;
}

/** Null outside the `stack` activity. */
export const hiveStackView = defineView<HiveStackView | null>('hives.stack');
