import type { Area, Prop, Tile } from './place.ts';
import { terrainAt, tilesOf, type TerrainKind } from './terrain.ts';

/** A prop that people walk through or cannot reach. */
export const decor = (sprite: string, x: number, y: number): Prop => ({ sprite, x, y });

/** A prop that fills an area, standing just inside the middle of its bottom edge. */
export const filling = (sprite: string, area: Area): Prop => ({
  sprite,
  x: area.x + area.w / 2,
  y: area.y + area.h - 0.125,
  blocks: area,
});

export const solid = (sprite: string, x: number, y: number, w = 1, h = 1): Prop => filling(sprite, { x, y, w, h });

/** A fixed number from 0 to 1 for a tile, so that planting looks unplanned. */
const chance = ({ x, y }: Tile, salt: number): number => Math.abs(Math.sin(x * 12.99 + y * 78.23 + salt) * 43758.5) % 1;

const oneOf = (sprites: readonly string[], tile: Tile): string =>
  sprites[Math.floor(chance(tile, 1) * sprites.length)]!;

export const numbered = (sprite: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `${sprite}-${i}`);

/** One of the sprites on each tile, up to `stray` tiles off its middle. */
export const planted = (tiles: readonly Tile[], sprites: readonly string[], stray: number): Prop[] =>
  tiles.map((tile) =>
    decor(
      oneOf(sprites, tile),
      tile.x + 0.5 + (chance(tile, 2) * 2 - 1) * stray,
      tile.y + 0.8 + (chance(tile, 3) * 2 - 1) * stray,
    ),
  );

const kindAt = (terrain: readonly string[], x: number, y: number): TerrainKind | undefined =>
  terrainAt(terrain, x, y)?.kind;

const FAR_TREES = ['oak', 'maple', 'spruce', 'elm', 'basswood', 'pine', 'maple', 'crab', 'oak', 'spruce', 'birch'];
export const THICKETS = numbered('thicket', 6);
export const CORN = numbered('corn', 9);
export const FENCES = numbered('fence', 7);
export const PICKETS = numbered('picket', 4);
export const PRAIRIE = numbered('prairie', 6);
export const CURRENTS = numbered('current', 5);
export const HEDGES = numbered('hedge', 3);

/** Trees fill the wood, and a thicket shows where it can no longer be entered. */
function wood(terrain: readonly string[]): Prop[] {
  const tiles = tilesOf(terrain, 'wood');
  const isOpen = (x: number, y: number): boolean => terrainAt(terrain, x, y)?.walkable ?? false;
  const wouldHideSomeone = ({ x, y }: Tile): boolean =>
    isOpen(x - 1, y - 1) || isOpen(x + 1, y - 1) || [1, 2, 3].some((up) => isOpen(x, y - up));
  const isBorder = ({ x, y }: Tile): boolean => !terrainAt(terrain, x - 1, y) || !terrainAt(terrain, x + 1, y);
  const hasTrunk = (tile: Tile): boolean =>
    tile.y % 2 === 1 && (isBorder(tile) || (tile.x + (tile.y >> 1)) % 2 === 0) && !wouldHideSomeone(tile);
  const hasThicket = (tile: Tile): boolean =>
    wouldHideSomeone(tile) || [-1, 0, 1].some((side) => isOpen(tile.x + side, tile.y + +(side === 0)));
  // Counting through the kinds, where chance would clump them, keeps like trees apart.
  const kindFor = ({ x, y }: Tile): string => `far-${FAR_TREES[(x * 6 + y * 2) % FAR_TREES.length]}`;
  return [
    ...tiles.filter(hasTrunk).flatMap((tile) => planted([tile], [kindFor(tile)], 0.4)),
    ...planted(tiles.filter(hasThicket), THICKETS, 0.2),
  ];
}

/** Each post carries the lengths that run east and south from it. */
function fences(terrain: readonly string[], kind: 'fence' | 'picket', lengths: readonly string[]): Prop[] {
  return tilesOf(terrain, kind).flatMap((tile) => {
    const { x, y } = tile;
    const post = kindAt(terrain, x + 1, y) === kind ? oneOf(lengths, tile) : `${kind}-post`;
    const south = kindAt(terrain, x, y + 1) === kind ? [decor(`${kind}-south`, x + 0.5, y + 0.8)] : [];
    return [decor(post, x + 0.5, y + 0.75), ...south];
  });
}

export const lying = (prop: Prop): Prop => ({ ...prop, flat: true });

/** The tiles of water that have more of it on either hand. */
export const openWater = (terrain: readonly string[]): Tile[] =>
  tilesOf(terrain, 'water').filter(({ x, y }) => [-1, 1].every((side) => kindAt(terrain, x + side, y) === 'water'));

/** Turns x, y, x, y... into tiles. */
export const points = (...numbers: number[]): Tile[] =>
  numbers.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: numbers[i + 1]! }] : []));

/** The props that follow from the terrain alone. */
export const sceneryOf = (terrain: readonly string[]): Prop[] => [
  ...wood(terrain),
  ...fences(terrain, 'fence', FENCES),
  ...fences(terrain, 'picket', PICKETS),
  ...planted(tilesOf(terrain, 'prairie'), PRAIRIE, 0.18),
  ...planted(tilesOf(terrain, 'corn'), CORN, 0.06),
  ...planted(tilesOf(terrain, 'hedge'), HEDGES, 0.03),
];
