import { warp } from '../land/canvas.ts';
import type { Img } from '../paint/img.ts';

/** How a head that was drawn square on is held. Right and down are positive, and all are in pixels. */
export interface Carriage {
  /** How far the features come round to one side. */
  turn: number;
  /** How much lower the right eye is than the left. */
  tilt: number;
  /** How far the head sinks into the shoulders. */
  sink: number;
}

const NECK = 50;
const MIDDLE = 32;
/** Columns are doubled or dropped only this far from the middle, beyond the eyes, where it breaks no feature. */
const TEMPLES = [15, 18, 21];

/** Moves whole rows and columns, so that eyes and mouths keep every pixel. */
export const carried = (bust: Img, { turn, tilt, sink }: Carriage): Img =>
  warp(bust, (x, y) => {
    if (y > NECK + 2) return [x, y];
    const out = Math.abs(x + 0.5 - MIDDLE - turn / 2);
    const round = Math.sign(turn) * TEMPLES.slice(0, Math.abs(turn)).filter((temple) => out < temple).length;
    const lean = tilt * (+(y < 16) + +(y < 36));
    const across = x - round - lean;
    const isMouth = y >= 37 && Math.abs(across - MIDDLE) < 16;
    const dip = isMouth ? 0 : tilt * Math.round((across - MIDDLE - 7.5) / 16);
    return [across, y - (y > NECK ? 0 : dip + sink)];
  });
