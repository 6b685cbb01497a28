import { create } from 'zustand';
import type { Perch } from '#shared/domain/swarms.ts';
import { unlessStill } from '../../motion/index.ts';

/** What the controls and the scene share. Times are in seconds, and places in the close-up's pixels. */
interface Hands {
  boxX: number;
  /** When the keeper took hold, or null while the box is still being placed. */
  heldAt: number | null;
  /** When the bees came down, and from where. */
  droppedAt: number;
  fellFrom: number;
}

export const useHands = create<Hands>(() => ({ boxX: 235, heldAt: null, droppedAt: -Infinity, fellFrom: 0 }));

export const BOX_RANGE = { least: 200, most: 430 } as const;

/** Where the cluster hangs from, how far it swings, and where the foot of the box is. */
export const STAGING: Readonly<Record<Perch, { x: number; y: number; sway: number; floor: number }>> = {
  low: { x: 330, y: 92, sway: 9, floor: 304 },
  high: { x: 330, y: 44, sway: 28, floor: 238 },
  post: { x: 340, y: 94, sway: 0, floor: 304 },
};

export const swayOf = (perch: Perch, seconds: number): number =>
  Math.sin(seconds * 1.3) * unlessStill(STAGING[perch].sway);

const SWING_SECONDS = 1.1;

/** The force of a shake rises and falls for as long as the keeper holds on. */
export const forceAfter = (seconds: number): number => 100 * (1 - Math.abs(((seconds / SWING_SECONDS) % 2) - 1));
