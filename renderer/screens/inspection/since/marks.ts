import { CHANGES, type Change } from '#shared/contracts/timelapse.ts';
import { CELL } from '#shared/domain/combArt.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { centreOf } from '../../../comb/index.ts';

/** Each change has a colour and, for eyes that cannot tell the colours apart, a figure that tiles into its own pattern. */
const MARKS: Readonly<Record<Change, { colour: string; figure: string }>> = {
  laid: { colour: PALETTE.water[4], figure: 'M-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0' },
  capped: { colour: PALETTE.bloom[4], figure: 'M-6 5L6-5' },
  emerged: { colour: PALETTE.leaf[5], figure: 'M-5 3L0-3L5 3' },
  lost: { colour: PALETTE.barn[5], figure: 'M-5-5L5 5M5-5L-5 5' },
  stored: { colour: PALETTE.honey[5], figure: 'M-5 0H5M0-5V5' },
  sealed: { colour: PALETTE.teal[4], figure: 'M-4-4H4V4H-4Z' },
  eaten: { colour: PALETTE.white[5], figure: 'M-6 0H6' },
  drawn: { colour: PALETTE.autumn[4], figure: 'M0-5V5' },
};

const [ACROSS, DOWN] = [CELL.width / 2, CELL.height / 3];
const HEXAGON = `M0 ${-2 * DOWN}L${ACROSS} ${-DOWN}V${DOWN}L0 ${2 * DOWN}L${-ACROSS} ${DOWN}V${-DOWN}Z`;

function atEach(shape: string, cells: readonly number[]): Path2D {
  const [one, all] = [new Path2D(shape), new Path2D()];
  for (const { x, y } of cells.map(centreOf)) all.addPath(one, { e: x, f: y });
  return all;
}

/** Washes these cells with a change's colour and puts its figure on each, in the comb's units. */
export function paintChange(context: CanvasRenderingContext2D, change: Change, cells: readonly number[]): void {
  const { colour, figure } = MARKS[change];
  Object.assign(context, { fillStyle: colour, globalAlpha: 0.34, lineCap: 'round', lineJoin: 'round' });
  context.fill(atEach(HEXAGON, cells));
  const figures = atEach(figure, cells);
  Object.assign(context, { strokeStyle: PALETTE.shadow[0], lineWidth: 5.5, globalAlpha: 0.75 });
  context.stroke(figures);
  Object.assign(context, { strokeStyle: colour, lineWidth: 3, globalAlpha: 1 });
  context.stroke(figures);
}

export function paintMarks(context: CanvasRenderingContext2D, marks: Uint8Array): void {
  const cells = [...marks.keys()];
  for (const [i, change] of CHANGES.entries())
    paintChange(
      context,
      change,
      cells.filter((cell) => marks[cell] === i + 1),
    );
}
