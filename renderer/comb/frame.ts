import { Container, Sprite } from 'pixi.js';
import type { CombFace, Depth } from '#shared/domain/comb.ts';
import { COMB_WIDTH, COMB_ZOOMS, combHeight } from '#shared/domain/combArt.ts';
import type { Atlas } from '../stage/index.ts';
import type { CellSheet } from './compose.ts';
import type { PlacedCell } from './layOut.ts';
import { combTexture, sizeFor, type WindowSize } from './texture.ts';

interface FrameArt {
  cells: CellSheet;
  wood: Atlas;
}

/** Below this scale even the smallest cells are shrunk so far that they would shimmer without mipmaps. */
const TINY = 0.5;

export function woodSprites(wood: Atlas, size: WindowSize, depth: Depth): Sprite[] {
  wood.source.scaleMode = 'linear';
  return ['bottom', 'left', 'right', 'top'].map((bar) => new Sprite(wood(`${size}/${depth}/${bar}`)));
}

/** A face and its wood in the comb's own units, painted finely enough to be shown at `scale`. */
export function buildFrame(art: FrameArt, face: CombFace, cells: readonly PlacedCell[], scale: number): Container {
  const size = sizeFor(scale);
  const zoom = COMB_ZOOMS[size];
  const patch = { x: 0, y: 0, width: Math.round(COMB_WIDTH * zoom), height: Math.round(combHeight(face.depth) * zoom) };
  const texture = combTexture(art.cells, cells, size, patch, scale < TINY);
  const bars = woodSprites(art.wood, size, face.depth);
  const frame = new Container({ scale: 1 / zoom, children: [new Sprite(texture), ...bars] });
  frame.once('destroyed', () => texture.destroy(true));
  return frame;
}
