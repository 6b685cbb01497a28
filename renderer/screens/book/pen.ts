import { area, curveMonotoneX, line } from 'd3-shape';
import { hash } from '#assets/art/paint/noise.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import type { Stroke } from './Ink.tsx';

export const INKS = {
  paper: PALETTE.wax[6],
  rule: PALETTE.wax[1],
  faint: PALETTE.wax[4],
  brood: PALETTE.barn[3],
  stores: PALETTE.honey[3],
  honey: PALETTE.honey[4],
  heft: PALETTE.water[2],
  bees: PALETTE.wood[1],
  mites: PALETTE.barn[3],
  income: PALETTE.leaf[2],
  cost: PALETTE.barn[3],
};

/** A line ruled by hand, which wanders by a pixel. */
export function freehand(x1: number, y1: number, x2: number, y2: number): string {
  const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) / 26) || 1;
  const points = Array.from({ length: steps + 1 }, (_, i): [number, number] => {
    const wander = i % steps ? Number(hash(i, x1, y1) > 0.7) : 0;
    return [Math.round(x1 + ((x2 - x1) * i) / steps) - wander, Math.round(y1 + ((y2 - y1) * i) / steps) + wander];
  });
  return line()(points)!;
}

export function column(
  middle: number,
  half: number,
  top: number,
  foot: number,
  colour: string,
  edge = colour,
): Stroke[] {
  const [left, right] = [Math.round(middle - half), Math.round(middle + half)];
  const path = `M${left},${foot}V${Math.round(top)}H${right}V${foot}`;
  return [
    { path, colour, filled: true, nib: edge === colour ? 'hatch' : 'solid' },
    { path, colour: edge },
  ];
}

export type Point = [x: number, y: number];

/** A line, and the ground under it hatched down to `foot`. */
export const shaded = (points: Point[], foot: number, colour: string, nib: Stroke['nib'], weight = 1): Stroke[] => [
  { path: area().curve(curveMonotoneX).y0(foot)(points), colour: `${colour}66`, filled: true, nib },
  { path: line().curve(curveMonotoneX)(points), colour, weight },
];

/** A chart's two axes, and a faint rule at each of `months`. */
export const ruled = (left: number, right: number, top: number, foot: number, months: number[]): Stroke[] => [
  { path: months.map((x) => `M${x},${top}V${foot}`).join(''), colour: INKS.faint, nib: 'hatch' },
  { path: freehand(left, top - 2, left, foot) + freehand(left - 2, foot, right, foot), colour: INKS.rule },
];
