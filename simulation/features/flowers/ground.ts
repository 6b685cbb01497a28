import { isWalkable, PLACES } from '#shared/maps/index.ts';
import { SIDES, type Area, type PlaceId, type Tile } from '#shared/maps/place.ts';
import { terrainAt } from '#shared/maps/terrain.ts';

/** A tile on which a wild flower can come up. */
export interface Plot extends Tile {
  /** Beside a fence, a path or a wood, where neither mower nor boot comes down. */
  edge: boolean;
  /** A tall plant here would neither hide anything that is used nor be hidden by a tree. */
  clear: boolean;
}

const isWithin = ({ x, y }: Tile, area: Area, margin: number): boolean =>
  x >= area.x - margin && x < area.x + area.w + margin && y >= area.y - margin && y < area.y + area.h + margin;

function survey(place: PlaceId): Plot[] {
  const { terrain, meadows = [], props, hiveStands, spots, fixtures, exits } = PLACES[place];
  const propped = new Set(props.map(({ x, y }) => `${Math.floor(x)} ${Math.floor(y)}`));
  const isGrass = (x: number, y: number): boolean =>
    isWalkable(place, x, y) && ['lawn', 'meadow'].includes(terrainAt(terrain, x, y)!.kind);
  const inUse = [
    ...[...hiveStands, ...Object.values(spots)].map((tile) => ({ ...tile, w: 1, h: 1 })),
    ...Object.values(fixtures),
    ...exits.map(({ area }) => area),
  ];
  const behindProps = props.flatMap(({ blocks }) => (blocks ? [{ ...blocks, y: blocks.y - 2, h: 2 }] : []));
  return terrain
    .flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })))
    .filter((tile) => meadows.some((meadow) => isWithin(tile, meadow, 0)))
    .filter(({ x, y }) => isGrass(x, y) && !propped.has(`${x} ${y}`))
    .map((tile) => ({
      ...tile,
      edge: SIDES.some(([i, j]) => !isGrass(tile.x + i, tile.y + j)),
      clear: !inUse.some((area) => isWithin(tile, area, 1)) && !behindProps.some((area) => isWithin(tile, area, 0)),
    }));
}

const surveyed = new Map<PlaceId, Plot[]>();

export function plotsOf(place: PlaceId): Plot[] {
  const plots = surveyed.get(place) ?? survey(place);
  surveyed.set(place, plots);
  return plots;
}
