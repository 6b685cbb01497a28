export { BOBS_HIVES, bobsDeadHive, type BobsHive } from './bobs-hives.ts';
export { keepCombs, keptCombsSchema, withVerminOf, type KeptCombs } from './combs.ts';
export { bearingOf, causeShownBy, dwindledInWarmth, weightOf } from './reading.ts';
export { isHoney, sceneOf, type DeadFace, type Scene } from './scene.ts';
export { spotsOn } from './spots.ts';
export { remainsSchema, type Remains } from './state.ts';
