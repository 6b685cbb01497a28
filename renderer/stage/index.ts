export { type Atlas, loadAtlas, useAtlas } from './atlas.ts';
export { useCoverWorld, useWorldCovered } from './cover.ts';
export { type StageSize, useStageSize } from './size.ts';
export { Stage } from './Stage.tsx';
