import type { CombFace } from '#shared/domain/comb.ts';
import { CELL, COMB_WIDTH, COMB_ZOOMS, combHeight, type CombSize } from '#shared/domain/combArt.ts';
import { compose, type CellSheet, type Patch } from './compose.ts';
import { centreOf } from './lattice.ts';
import type { PlacedCell } from './layOut.ts';

export const wholeComb = ({ depth }: CombFace, size: CombSize): Patch => ({
  x: 0,
  y: 0,
  width: Math.round(COMB_WIDTH * COMB_ZOOMS[size]),
  height: Math.round(combHeight(depth) * COMB_ZOOMS[size]),
});

/** Fills a canvas with a patch of comb. */
export function paintComb(
  canvas: HTMLCanvasElement,
  sheet: CellSheet,
  cells: readonly PlacedCell[],
  size: CombSize,
  patch: Patch,
): CanvasRenderingContext2D {
  Object.assign(canvas, { width: patch.width, height: patch.height });
  const context = canvas.getContext('2d')!;
  const pixels = new Uint8ClampedArray(compose(sheet, cells, size, patch).buffer);
  context.putImageData(new ImageData(pixels, patch.width), 0, 0);
  return context;
}

/** So few cells could be missed, and each is ringed. */
const RINGED = 24;
const DUSK = '#4a220e99';

/** Leaves the given cells in the light and the rest in shade. */
export function spotlight(context: CanvasRenderingContext2D, cells: readonly number[], zoom: number): void {
  const ringed = cells.length <= RINGED;
  const radius = CELL.width * zoom * (ringed ? 2.2 : 0.66);
  const lights = new Path2D();
  for (const { x, y } of cells.map(centreOf)) {
    lights.moveTo(x * zoom + radius, y * zoom);
    lights.arc(x * zoom, y * zoom, radius, 0, 2 * Math.PI);
  }
  const { width, height } = context.canvas;
  const shade = new OffscreenCanvas(width, height).getContext('2d')!;
  shade.fillStyle = DUSK;
  shade.fillRect(0, 0, width, height);
  shade.strokeStyle = '#ffdd5c';
  shade.lineWidth = (ringed ? 12 : 5) * zoom;
  shade.stroke(lights);
  shade.globalCompositeOperation = 'destination-out';
  shade.fillStyle = '#000';
  shade.fill(lights);
  context.drawImage(shade.canvas, 0, 0);
}
