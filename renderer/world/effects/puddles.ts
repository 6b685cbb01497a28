import { isRaining } from '#shared/domain/weather.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { terrainAt, type TerrainKind } from '#shared/maps/terrain.ts';
import { camera } from '../camera.ts';
import { type Effect, fraction, luck } from './effect.ts';

const HOLDS_WATER = new Set<TerrainKind | undefined>(['path', 'earth', 'gravel', 'brick', 'flagstone']);
/** A soaking of this many millimetres fills every hollow, and one tile in three has a hollow. */
const SOAKED_MM = 16;
const HOLLOWS = 0.33;

/** Water stands in the same hollows each time, and in fewer of them as the ground dries. */
export const puddles: Effect = (pen, { map, wetMm, weather, swaySeconds: seconds }) => {
  if (map.indoors || wetMm === 0) return;
  const { x: left, y: top, w, h } = camera.view;
  for (let y = Math.floor(top / TILE_PX); y * TILE_PX < top + h; y++) {
    for (let x = Math.floor(left / TILE_PX); x * TILE_PX < left + w; x++) {
      const hollow = x * 211 + y;
      if (luck(hollow, 1) > HOLLOWS * Math.min(1, wetMm / SOAKED_MM)) continue;
      if (!HOLDS_WATER.has(terrainAt(map.terrain, x, y)?.kind)) continue;
      const [across, down] = [(x + 0.5) * TILE_PX, (y + 0.5) * TILE_PX + Math.round(luck(hollow, 2) * 8 - 4)];
      pen('puddle', luck(hollow, 3) * 4, across, down, 0.85, luck(hollow, 4) < 0.5);
      if (isRaining(weather)) pen('splash', fraction(seconds * 1.8 + luck(hollow, 5)) * 3, across, down);
    }
  }
};
