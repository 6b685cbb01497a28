import { z } from 'zod';
import { FRAMES_A_BOX, type CellLook, type CombFace, type Depth, type Side } from '../domain/comb.ts';
import type { ItemLook } from '../domain/items.ts';
import type { Oddities, SignId, TopBars } from '../domain/signs.ts';
import type { WearStage } from '../domain/upkeep.ts';
import type { Paint } from '../domain/woodenware.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { hiveId } from './hives.ts';
import { slotIndex } from './inventory.ts';
import type { QueenLook } from '../domain/queens.ts';

export const openHive = defineCommand('inspection.open', z.object({ hive: hiveId }));
export const chooseBox = defineCommand('inspection.chooseBox', z.object({ box: z.int() }));
const place = z
  .int()
  .min(0)
  .max(FRAMES_A_BOX - 1);

export const liftFrame = defineCommand('inspection.lift', z.object({ frame: place }));
export const lowerFrame = defineCommand('inspection.lower', z.object({}));
export const flipFrame = defineCommand('inspection.flip', z.object({}));
export const spotQueen = defineCommand('inspection.spotQueen', z.object({}));
export const takeFrame = defineCommand('inspection.takeFrame', z.object({}));
export const takeOutFrame = defineCommand('inspection.takeOut', z.object({}));
export const hangFrame = defineCommand('inspection.hang', z.object({ slot: slotIndex, frame: place }));

/** What the player can make of comb at their level: nothing below 3, words at 3, counts at 4, percentages at 5. */
export interface Reading {
  words: Message[];
  figures: { look: CellLook; label: Message; value: Message }[];
}

export interface FrameSlotView {
  /** False where a frame has been taken out. */
  present: boolean;
  /** How thick the bees are between the bars here, 0 to 1. */
  crowd: number;
  /** Whether each side has been looked at in this inspection. */
  seen: [boolean, boolean];
  lift: Offer;
}

export interface BoxView {
  depth: Depth;
  paint: Paint;
  wear: WearStage;
  name: Message;
  choose: Offer;
}

export interface LiftedView {
  frame: number;
  side: Side;
  face: CombFace;
  /** The real numbers of bees on this side. */
  workers: number;
  drones: number;
  oddities: Oddities;
  /** Where she is walking, if she is in view. `spot` is given when the player points at her. */
  queen: { column: number; row: number; found: boolean; look?: QueenLook; spot: Offer } | null;
  reading: Reading;
  flip: Offer;
  lower: Offer;
  /** Lifts the frame on either hand in place of this one. */
  previous: Offer;
  next: Offer;
  takeOut: Offer;
  /** For a super's frame: how much of its honey is capped, 0 to 1, and the offer to take it for harvest. */
  harvest: { cappedShare: number; take: Offer } | null;
}

/** A frame in the bag. */
export interface SpareView {
  look: ItemLook;
  count: number;
  name: Message;
  about: Message;
  /** For each of the open box's ten places: into a gap, or in exchange for the frame that is there. */
  hang: Offer[];
}

/** A tool in the tray. */
export interface InspectionAct {
  id: string;
  icon: ItemLook;
  offer: Offer;
}

export interface InspectionView {
  name: Message;
  /** The knowledge tier, 1 to 5, and a line on what it lets the player see. */
  tier: number;
  tierAbout: Message;
  /** The looks that the player can put a name to. */
  namedLooks: CellLook[];
  /** Nothing is named, not even a sign of trouble. */
  unaided?: true;
  /** From the bottom up. */
  boxes: BoxView[];
  /** The box on which the excluder lies. */
  excluderAbove: number | null;
  box: number;
  /** The open box's ten places. */
  frames: FrameSlotView[];
  lifted: LiftedView | null;
  spares: SpareView[];
  acts: InspectionAct[];
  /** The name of the affliction behind each sign, for those that have been confirmed in this hive. */
  causes: Partial<Record<SignId, Message>>;
  /** With the beetles that are caught on them when the light comes in. */
  topBars: TopBars & { beetles: number };
  /** A queen's cage hangs between this box's frames. */
  cage: boolean;
  sidesSeen: number;
  /** Covers only the sides seen. */
  summary: Reading;
  puffs: number;
  /** Too much smoke sets the bees running, and makes the comb harder to read. */
  oversmoked: boolean;
  mood: 'calm' | 'defensive';
  stings: number;
  smoke: Offer;
  boxUp: Offer;
  boxDown: Offer;
  /** Set while the open box is a super. */
  takeSuper: Offer | null;
}

/** Null outside the `inspection` activity. */
export const inspectionView = defineView<InspectionView | null>('inspection');

export const stung = defineEvent<{ energy: number }>('inspection.stung');
export const queenSpotted = defineEvent<{ xp: number }>('inspection.queenSpotted');
