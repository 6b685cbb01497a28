import type { Setting } from '../support/world-saves.ts';
import { shootingOf } from '../support/world-shots.ts';

const SCENES: Record<string, Setting> = {
  shed: { place: 'shed', at: { x: 6, y: 5 }, hour: 22 },
  diner: { place: 'diner', at: { x: 7, y: 6 }, day: 180, hour: 19.5 },
  'feed-supply': { place: 'feed-supply', at: { x: 9, y: 6 }, day: 150, hour: 10 },
  'post-office': { place: 'post-office', at: { x: 9, y: 6 }, day: 1, hour: 10 },
  'grange-hall': { place: 'grange-hall', at: { x: 17, y: 4 }, day: 150, hour: 11 },
};

export const shoot = shootingOf(SCENES);
