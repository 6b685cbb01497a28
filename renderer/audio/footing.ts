import type { StatusView } from '#shared/contracts/status.ts';
import { hasSnowCover, isRaining } from '#shared/domain/weather.ts';
import type { PlaceMap, Tile } from '#shared/maps/place.ts';
import { terrainAt, type TerrainKind } from '#shared/maps/terrain.ts';
import type { ShotName } from './files.ts';

const STEPS: Readonly<Partial<Record<TerrainKind, ShotName>>> = {
  path: 'stepEarth',
  earth: 'stepEarth',
  fallow: 'stepEarth',
  sand: 'stepEarth',
  gravel: 'stepGravel',
  brick: 'stepStone',
  sidewalk: 'stepStone',
  flagstone: 'stepStone',
  crossing: 'stepWood',
  floor: 'stepWood',
};

export function stepOn(
  map: PlaceMap,
  { x, y }: Tile,
  { snowCm, weather }: Pick<StatusView, 'snowCm' | 'weather'>,
): ShotName {
  if (map.indoors) return 'stepWood';
  const dry = STEPS[terrainAt(map.terrain, x, y)?.kind ?? 'lawn'] ?? 'stepGrass';
  if (hasSnowCover(snowCm) && dry !== 'stepStone') return 'stepSnow';
  return isRaining(weather) && dry !== 'stepGravel' && dry !== 'stepWood' ? 'stepWet' : dry;
}
