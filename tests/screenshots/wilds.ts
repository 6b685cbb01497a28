import type { Setting } from '../support/world-saves.ts';
import { shootingOf } from '../support/world-shots.ts';

const SCENES: Record<string, Setting> = {
  'county-road': { place: 'county-road', at: { x: 20, y: 13 }, day: 70, hour: 11 },
  'county-road-night': { place: 'county-road', at: { x: 14, y: 12 }, day: 150, hour: 22 },
  'timber-creek': { place: 'timber-creek', at: { x: 18, y: 11 }, day: 70, hour: 10 },
  'timber-creek-snow': { place: 'timber-creek', at: { x: 21, y: 12 }, day: 180, hour: 12, sky: 'snowy' },
  'timber-creek-bridge': { place: 'timber-creek', at: { x: 19, y: 18 }, day: 10, hour: 12 },
  'river-bottom': { place: 'river-bottom', at: { x: 13, y: 11 }, day: 70, hour: 15 },
  'river-bottom-slough': { place: 'river-bottom', at: { x: 28, y: 18 }, day: 150, hour: 12 },
};

export const shoot = shootingOf(SCENES);
