import { z } from 'zod';
import type { Depth } from '../domain/comb.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { hiveId } from './hives.ts';

export const feelLid = defineCommand('warmth.feelLid', z.object({ hive: hiveId }));

export const CLUES = ['heft', 'listen', 'debris', 'lid'] as const;
export type Clue = (typeof CLUES)[number];

/** Where the checks put the cluster. Heights are rows of cells from the floor, and `across` is in frames from the left. */
export interface Glow {
  height: number;
  across: number;
  /** How far out each may be, as a standard deviation. */
  heightDoubt: number;
  acrossDoubt: number;
  /** How many seams of bees there seem to be. */
  seams: number;
  /** From 1 on the day of a check down toward 0. */
  freshness: number;
}

export type Wintering = 'unknown' | 'unplaced' | 'quiet' | 'cold' | 'excluder' | 'top' | 'light' | 'settled';

export interface WinterDay {
  day: number;
  /** The checks made on this day. */
  made: Clue[];
  /** What the latest check of each kind found, while it is still worth anything. */
  clues: { clue: Clue; day: number; words: Message[] }[];
  glow: Glow | null;
  /** The seams under which cappings lay, and the frame over which the lid had thawed. */
  lines: number[];
  thaw: number | null;
  wintering: Wintering;
}

export interface WarmthView {
  name: Message;
  /** From the bottom up, as they stand today. */
  boxes: { depth: Depth; underExcluder: boolean }[];
  snowy: boolean;
  /** From the start of the cold months up to today. */
  days: WinterDay[];
  checks: { clue: Clue; offer: Offer }[];
  feed: Offer;
}

/** The hive chosen on a cold day's round of checks, and otherwise null. */
export const warmthView = defineView<WarmthView | null>('warmth');
