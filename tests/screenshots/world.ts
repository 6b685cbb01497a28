import type { Setting } from '../support/world-saves.ts';
import { shootingOf } from '../support/world-shots.ts';

const SCENES: Record<string, Setting> = {
  'yard-spring-dawn': { hour: 6 },
  'yard-summer-evening': { day: 70, hour: 19.5 },
  'yard-summer-night': { day: 70, hour: 23 },
  'yard-rain': { day: 30, sky: 'rainy' },
  'yard-autumn-wind': { day: 150, hour: 12, sky: 'windy' },
  'yard-snow': { day: 180, hour: 12, sky: 'snowy' },
  'yard-bare-winter': { day: 180, hour: 12, sky: 'cold' },
  'meadow-dandelions': { at: { x: 32, y: 21 }, day: 26, hour: 11 },
  'meadow-midsummer': { at: { x: 32, y: 21 }, day: 95, hour: 11 },
  'farmhouse-night': { place: 'farmhouse', at: 'from-home', hour: 22 },
  'cedar-bend': { place: 'cedar-bend', at: 'from-home', day: 61, hour: 11 },
  'community-garden': { place: 'community-garden', at: { x: 19, y: 11 }, day: 70, hour: 11 },
  'community-garden-night': { place: 'community-garden', at: { x: 18, y: 12 }, day: 130, hour: 22 },
  'fairgrounds-night': { place: 'fairgrounds', at: { x: 23, y: 11 }, day: 70, hour: 23 },
  'fairgrounds-winter': { place: 'fairgrounds', at: 'from-cedar-bend', day: 190, hour: 12, sky: 'cold' },
  'harmon-farm-spring': { place: 'harmon-farm', at: { x: 9, y: 17 }, day: 25, hour: 10 },
  'harmon-farm-night': { place: 'harmon-farm', at: { x: 17, y: 11 }, day: 70, hour: 22 },
};

export const shoot = shootingOf(SCENES);
