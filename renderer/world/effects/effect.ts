import { hash } from '#assets/art/paint/noise.ts';
import { camera } from '../camera.ts';
import type { Point } from '../geometry.ts';
import type { Moment } from '../scene/moment.ts';

/** Draws one frame of a sprite from the effects sheet. The frame count loops. */
export type Pen = (sprite: string, frame: number, x: number, y: number, alpha?: number, mirrored?: boolean) => void;

/** Most effects work out where each speck is from the time alone, so they keep no state and need no warming up. */
export type Effect = (pen: Pen, moment: Moment) => void;

export const TURN = Math.PI * 2;

export const fraction = (value: number): number => value - Math.floor(value);

/** A number from 0 to 1 that is always the same for the same speck and trait. */
export const luck = (speck: number, trait: number): number => hash(speck, trait, 5);

/** Fades in at the start of a life that runs from 0 to 1, and out at its end. */
export const fadeEnds = (life: number, share = 0.15): number => Math.min(1, life / share, (1 - life) / share);

const MARGIN_PX = 48;

/** How many specks fill the view, given how many fill one of 960 by 540. */
export const toFillView = (count: number): number => Math.round((count * camera.view.w * camera.view.h) / (960 * 540));

/** Where a speck that is scattered over the world, and has drifted so far, comes into the view. */
export function scattered(speck: number, driftX = 0, driftY = 0): Point {
  const { x, y, w, h } = camera.view;
  const wrap = (trait: number, drift: number, from: number, span: number): number =>
    from + fraction(luck(speck, trait) + (drift - from) / span) * span;
  return {
    x: wrap(1, driftX, x - MARGIN_PX, w + MARGIN_PX * 2),
    y: wrap(2, driftY, y - MARGIN_PX, h + MARGIN_PX * 2),
  };
}
