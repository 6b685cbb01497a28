export { WorldOverlay } from './overlay/WorldOverlay.tsx';
export { WorldScene } from './scene/WorldScene.tsx';
