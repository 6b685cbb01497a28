import { TILE_PX, type PlaceMap } from '#shared/maps/place.ts';
import { terrainAt, type TerrainKind } from '#shared/maps/terrain.ts';
import { clamp } from '../paint/noise.ts';

/** How much of the ground round a pixel is of some kind, from 0 to 1. Cutting it at a level rounds off the tiles. */
type Cover = (x: number, y: number) => number;

const REACH = [-2, -1, 0, 1, 2];

/** The weights of the five tiles nearest to each pixel of a tile. */
function weightsFor(spread: number): number[][] {
  return Array.from({ length: TILE_PX }, (_, px) => {
    const bell = REACH.map((tile) => Math.exp(-(((tile + 0.5 - (px + 0.5) / TILE_PX) / spread) ** 2) / 2));
    const total = bell.reduce((sum, weight) => sum + weight);
    return bell.map((weight) => weight / total);
  });
}

export const sizeOf = ({ terrain }: PlaceMap): { w: number; h: number } => ({
  w: terrain[0]!.length * TILE_PX,
  h: terrain.length * TILE_PX,
});

export function coverOf(map: PlaceMap, kinds: readonly TerrainKind[], spread: number): Cover {
  const { w, h } = sizeOf(map);
  const weights = weightsFor(spread);
  const blur = (px: number, tiles: number, value: (tile: number) => number): number => {
    let sum = 0;
    const first = Math.floor(px / TILE_PX) - 2;
    for (let i = 0; i < REACH.length; i++) sum += weights[px % TILE_PX]![i]! * value(clamp(first + i, 0, tiles - 1));
    return sum;
  };
  const rows = map.terrain.map((row, y) =>
    Float32Array.from({ length: w }, (_, x) =>
      blur(x, row.length, (tile) => +kinds.includes(terrainAt(map.terrain, tile, y)!.kind)),
    ),
  );
  const cover = new Float32Array(w * h);
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) cover[y * w + x] = blur(y, rows.length, (tile) => rows[tile]![x]!);
  }
  return (x, y) => cover[clamp(Math.floor(y), 0, h - 1) * w + clamp(Math.floor(x), 0, w - 1)]!;
}

export interface Survey {
  wood: Cover;
  meadow: Cover;
  path: Cover;
  earth: Cover;
  gravel: Cover;
  tilled: Cover;
  fallow: Cover;
  water: Cover;
}

export const survey = (map: PlaceMap): Survey => ({
  wood: coverOf(map, ['wood'], 0.9),
  meadow: coverOf(map, ['meadow', 'fence', 'hedge', 'wood', 'prairie'], 0.8),
  path: coverOf(map, ['path', 'gravel'], 0.66),
  earth: coverOf(map, ['earth'], 0.55),
  gravel: coverOf(map, ['gravel'], 0.55),
  tilled: coverOf(map, ['bed', 'corn', 'beans'], 0.26),
  fallow: coverOf(map, ['fallow'], 0.3),
  water: coverOf(map, ['water', 'crossing'], 0.65),
});
