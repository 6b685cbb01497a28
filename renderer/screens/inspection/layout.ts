import { FRAMES_A_BOX, type Depth } from '#shared/domain/comb.ts';
import { COMB_WIDTH, OPEN_BOX } from '#shared/domain/combArt.ts';
import type { Point } from '../../comb/index.ts';
import type { StageSize } from '../../stage/index.ts';

/** The scene is laid out on a board of this size, which is scaled to fit the window and centred in it. */
export const BOARD = { width: 1920, height: 1080 } as const;

export interface Fit extends Point {
  scale: number;
}

/** Where the board lies on the stage, in device pixels. */
export function fitBoard({ width, height }: StageSize): Fit {
  const scale = Math.min(width / BOARD.width, height / BOARD.height);
  return {
    scale,
    x: Math.round((width - BOARD.width * scale) / 2),
    y: Math.round((height - BOARD.height * scale) / 2),
  };
}

/** The frame moves over to make room for the notes. Multiples of three fall on whole pixels at every baked size. */
export const combOrigin = (depth: Depth, notesOpen: boolean): Point => ({
  x: notesOpen ? 132 : (BOARD.width - COMB_WIDTH) / 2,
  y: depth === 'deep' ? 66 : 168,
});

export const BOX_ORIGIN: Point = { x: (BOARD.width - OPEN_BOX.width) / 2, y: 93 };

/** The middle of a top bar, from the box's left edge. */
export const barX = (slot: number): number => OPEN_BOX.firstBar + slot * OPEN_BOX.pitch;

export const SLOTS = Array.from({ length: FRAMES_A_BOX }, (_, slot) => slot);
