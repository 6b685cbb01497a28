export { WorldOverlay } from './overlay/WorldOverlay.tsx';
export { WorldScene } from './scene/WorldScene.tsx';
export { type Occasion, playFanfare } from './effects/fanfare.ts';
export { usePlaceDrawn } from './attention.ts';
export { useGivingWay } from './overlay/giving-way.ts';
