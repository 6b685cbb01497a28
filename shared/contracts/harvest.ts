import { z } from 'zod';
import type { CombFace } from '../domain/comb.ts';
import type { HoneyLabel } from '../domain/honey.ts';
import { SOURCES, type Source } from '../domain/plants.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

const oneOrAll = z.object({ all: z.boolean() });

export const openHarvest = defineCommand('harvest.open', z.object({}));
/** The most frames to work, where all of them are too many for today. */
const limit = { most: z.int().min(1).optional() };
export const uncap = defineCommand('harvest.uncap', oneOrAll.extend(limit));
export const spin = defineCommand('harvest.spin', oneOrAll.extend(limit));
export const fillJars = defineCommand('harvest.fillJars', oneOrAll);
export const fillBucket = defineCommand('harvest.fillBucket', z.object({}));
export const runBatch = defineCommand('harvest.runBatch', z.object(limit));
/** With no kind, every frame goes into the one batch. */
export const chooseLot = defineCommand('harvest.chooseLot', z.object({ kind: z.enum(SOURCES).nullable() }));

export interface HarvestFrameView {
  id: string;
  /** Sides A and B. */
  faces: [CombFace, CombFace];
  grams: number;
  cappedShare: number;
  tint: number;
  holds: Message;
}

export interface TankView {
  grams: number;
  /** What a jar filled now would say. Nothing is measured without a refractometer. */
  label: HoneyLabel;
  /** What can be told by eye from the way it pours. */
  body: Message;
}

/** Frames that would make the same kind of honey. */
export interface HarvestLot {
  /** Null for all the frames together. */
  kind: Source | null;
  makes: Message;
  tint: number;
  frames: number;
  choose: Offer;
}

export interface HarvestView {
  /** In the Honey House. */
  indoors: boolean;
  extractor: 'borrowed' | 'own';
  /** How many frames one spin takes. */
  basketFrames: number;
  /** Empty unless the frames on the table differ. */
  lots: HarvestLot[];
  lot: Source | null;
  /** The chosen lot's frames that are still capped. The knife takes the first. */
  capped: HarvestFrameView[];
  /** Frames waiting for the extractor, which takes them from the front. */
  uncapped: HarvestFrameView[];
  /** Emptied frames in the player's bag, ready to go back on a hive. */
  drawnFrames: number;
  tank: TankView | null;
  emptyJars: number;
  fullJars: number;
  waxGrams: number;
  uncapOne: Offer;
  uncapAll: Offer;
  spinOne: Offer;
  spinAll: Offer;
  jarOne: Offer;
  jarAll: Offer;
  bucket: Offer;
  /** Uncaps, spins and fills jars in one go. */
  batch: Offer;
}

/** Null outside the `harvest` activity. */
export const harvestView = defineView<HarvestView | null>('harvest');
