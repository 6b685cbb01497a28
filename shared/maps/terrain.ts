import type { Tile } from './place.ts';

/** What each character of a map's terrain stands for. */
const TERRAIN = {
  '.': { kind: 'lawn', walkable: true },
  ',': { kind: 'meadow', walkable: true },
  ':': { kind: 'path', walkable: true },
  o: { kind: 'earth', walkable: true },
  f: { kind: 'fallow', walkable: true },
  '%': { kind: 'gravel', walkable: true },
  b: { kind: 'brick', walkable: true },
  s: { kind: 'sidewalk', walkable: true },
  p: { kind: 'flagstone', walkable: true },
  d: { kind: 'crossing', walkable: true },
  n: { kind: 'sand', walkable: true },
  v: { kind: 'beans', walkable: false },
  _: { kind: 'floor', walkable: true },
  '#': { kind: 'wall', walkable: false },
  '*': { kind: 'bed', walkable: false },
  '~': { kind: 'water', walkable: false },
  W: { kind: 'wood', walkable: false },
  c: { kind: 'corn', walkable: false },
  '=': { kind: 'fence', walkable: false },
  '+': { kind: 'picket', walkable: false },
  '^': { kind: 'prairie', walkable: false },
  h: { kind: 'hedge', walkable: false },
} as const;

export type Terrain = (typeof TERRAIN)[keyof typeof TERRAIN];
export type TerrainKind = Terrain['kind'];

const BY_CHARACTER: Readonly<Record<string, Terrain>> = TERRAIN;

/** Undefined beyond the map's edge. */
export const terrainAt = (terrain: readonly string[], x: number, y: number): Terrain | undefined =>
  BY_CHARACTER[terrain[y]?.[x] ?? ''];

export const tilesOf = (terrain: readonly string[], kind: TerrainKind): Tile[] =>
  terrain
    .flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })))
    .filter(({ x, y }) => terrainAt(terrain, x, y)?.kind === kind);
