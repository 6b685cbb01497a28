// What the painters of the `crops` sheet and the renderer must agree on.
import type { CropId } from './crops.ts';
import type { CoverStage } from './garden.ts';

/** For an herb or a forage flower, `flowering` is the first few flowers and `ripe` is full bloom. */
export const CROP_STAGES = ['seed', 'sprout', 'young', 'flowering', 'ripe', 'seeded', 'withered'] as const;
export type CropStage = (typeof CROP_STAGES)[number];

/** Each stage is drawn this many ways, so that a bed does not repeat. */
export const CROP_VARIANTS = 5;
export const SOIL_VARIANTS = 4;

/** A scatter with no rows or diagonals in it. */
function variantAt(x: number, y: number, of: number): number {
  const mixed = Math.imul(x + 1, 374761393) + Math.imul(y + 1, 668265263);
  return (Math.imul(mixed ^ (mixed >>> 13), 1274126177) >>> 16) % of;
}

/** The plant on a tile. Its anchor belongs at the middle of the tile. */
export const cropSprite = (crop: CropId, stage: CropStage, x: number, y: number): string =>
  `${crop}/${stage}/${variantAt(x, y, CROP_VARIANTS)}`;

export const coverSprite = (stage: CoverStage, x: number, y: number): string =>
  `cover/${stage}/${variantAt(x, y, CROP_VARIANTS)}`;

/** The bit for each side on which soil runs on into the next tile. */
export const SOIL_SIDES = { north: 1, east: 2, south: 4, west: 8 } as const;

/**
 * The soil on a tile, anchored at its top left corner. `wet` is laid over `dry`.
 * `joins` says whether another tile has the same layer.
 */
export function soilSprite(
  layer: 'dry' | 'wet',
  x: number,
  y: number,
  joins: (x: number, y: number) => boolean,
): string {
  const sides =
    (joins(x, y - 1) ? SOIL_SIDES.north : 0) |
    (joins(x + 1, y) ? SOIL_SIDES.east : 0) |
    (joins(x, y + 1) ? SOIL_SIDES.south : 0) |
    (joins(x - 1, y) ? SOIL_SIDES.west : 0);
  return `soil/${layer}/${sides}/${variantAt(x, y, SOIL_VARIANTS)}`;
}
