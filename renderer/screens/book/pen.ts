import { curveCatmullRom, line } from 'd3-shape';
import { hash } from '#assets/art/paint/noise.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import type { Stroke } from './Ink.tsx';

export const INKS = {
  rule: PALETTE.wax[1],
  faint: PALETTE.wax[4],
  brood: PALETTE.barn[3],
  stores: PALETTE.honey[3],
  honey: PALETTE.honey[4],
  heft: PALETTE.water[2],
  income: PALETTE.leaf[2],
  cost: PALETTE.barn[3],
};

/** A line ruled by hand, which wanders by a pixel. */
export function freehand(x1: number, y1: number, x2: number, y2: number): string {
  const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) / 26) || 1;
  const points = Array.from({ length: steps + 1 }, (_, i): [number, number] => {
    const wander = i % steps ? hash(i, x1, y1) * 1.5 - 0.75 : 0;
    return [x1 + ((x2 - x1) * i) / steps + wander, y1 + ((y2 - y1) * i) / steps + wander];
  });
  return line().curve(curveCatmullRom)(points)!;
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
