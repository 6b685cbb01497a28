import type { DrawnFacing } from './look.ts';

export const CANVAS = { w: 56, h: 68, footX: 28, footY: 61 } as const;

/** How one facing turns the body. */
export interface View {
  facing: DrawnFacing;
  /** The parts of straight ahead that point across the screen and out of it. */
  across: number;
  out: number;
  /** The column of the wrapped clothes that faces the viewer. */
  seam: number;
}

export const VIEWS: Record<DrawnFacing, View> = {
  s: { facing: 's', across: 0, out: 1, seam: 7 },
  se: { facing: 'se', across: 0.7, out: 0.75, seam: 5 },
  e: { facing: 'e', across: 1, out: 0, seam: 0 },
  ne: { facing: 'ne', across: 0.7, out: -0.75, seam: -5 },
  n: { facing: 'n', across: 0, out: -1, seam: -7 },
};

export type Point = [x: number, y: number];

/** Places a point of the body on the canvas. What is nearer the viewer lies lower, as it does on the ground. */
export const project = ({ across, out }: View, left: number, up: number, ahead: number): Point => [
  CANVAS.footX + left * out + ahead * across,
  CANVAS.footY - up + ahead * out * 0.3 - left * across * 0.14,
];

export const snap = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];
