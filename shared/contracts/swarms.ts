import { z } from 'zod';
import { BAITS, type Perch } from '../domain/swarms.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { hiveId } from './hives.ts';

const nothing = z.object({});
const aSpot = z.object({ spot: z.string().max(40) });

export const catchSwarm = defineCommand('swarms.catch', z.object({ swarm: z.string().max(40) }));
/** One shake or stroke. `aim` is how far the box is from under the cluster, in the close-up's pixels. */
export const dislodge = defineCommand(
  'swarms.dislodge',
  z.object({ aim: z.int().min(-400).max(400), force: z.int().min(0).max(100) }),
);
export const watchBox = defineCommand('swarms.wait', nothing);
export const closeBox = defineCommand('swarms.close', nothing);
export const hiveSwarm = defineCommand('swarms.hive', z.object({ hive: hiveId }));

export const hangTrap = defineCommand('swarms.hangTrap', aSpot);
export const baitTrap = defineCommand('swarms.baitTrap', aSpot.extend({ with: z.enum(BAITS) }));
export const takeTrap = defineCommand('swarms.takeTrap', aSpot);

/** `cell` is a position in the face that is being looked at. */
export const cutQueenCell = defineCommand('swarms.cut', z.object({ cell: z.int().min(0) }));
export const cutQueenCells = defineCommand('swarms.cutAll', nothing);

export interface CatchingView {
  name: Message;
  perch: Perch;
  size: number;
  /** They hang, are dropped into the box, and then either gather in it or go back. */
  phase: 'hanging' | 'dropped' | 'gathered';
  /** The share of the bees that is in the box. */
  boxed: number;
  /** Whether those at the box are calling the others in. */
  fanning: boolean;
  words: Message;
  /** Its cost and refusals hold for any aim and force. */
  dislodge: Offer;
  wait: Offer;
  close: Offer;
  leave: Offer;
}

/** Null outside the `catching` activity. */
export const catchingView = defineView<CatchingView | null>('swarms.catching');
