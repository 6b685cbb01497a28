import { BufferImageSource, Texture } from 'pixi.js';
import { COMB_ZOOMS, type CombSize } from '#shared/domain/combArt.ts';
import { compose, type CellSheet, type Patch } from './compose.ts';
import type { PlacedCell } from './layOut.ts';

export type WindowSize = Exclude<CombSize, 'loupe'>;

/** The smallest baked size that need not be enlarged. It is shown pixel for pixel, or else shrunk smoothly. */
export const sizeFor = (scale: number): WindowSize =>
  (['small', 'medium'] as const).find((size) => COMB_ZOOMS[size] >= scale - 0.001) ?? 'large';

export function combTexture(
  sheet: CellSheet,
  cells: readonly PlacedCell[],
  size: CombSize,
  patch: Patch,
  autoGenerateMipmaps = false,
): Texture {
  return new Texture({
    source: new BufferImageSource({
      resource: compose(sheet, cells, size, patch),
      width: patch.width,
      height: patch.height,
      format: 'rgba8unorm',
      scaleMode: 'linear',
      autoGenerateMipmaps,
    }),
  });
}
