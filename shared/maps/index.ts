import { cedarBend } from './cedar-bend.ts';
import { farmhouse } from './farmhouse.ts';
import { home } from './home.ts';
import type { Area, PlaceId, PlaceMap } from './place.ts';
import { terrainAt } from './terrain.ts';

export const PLACES: Readonly<Record<PlaceId, PlaceMap>> = { home, farmhouse, 'cedar-bend': cedarBend };

const covers = (area: Area, x: number, y: number): boolean =>
  x >= area.x && x < area.x + area.w && y >= area.y && y < area.y + area.h;

export function isWalkable(place: PlaceId, x: number, y: number): boolean {
  const { terrain, props, hiveStands } = PLACES[place];
  return (
    (terrainAt(terrain, x, y)?.walkable ?? false) &&
    !props.some(({ blocks }) => blocks && covers(blocks, x, y)) &&
    !hiveStands.some((stand) => stand.x === x && stand.y === y)
  );
}
