export { definePoint, defineSignal, defineSlice, type Reader, type Writer } from './access.ts';
export { commandDone, developerStepsIn } from './execute.ts';
export { handle, on, provide, refuse, show, type Feature, type Verdict } from './feature.ts';
export { stream, type Random } from './random.ts';
export { unmet, type Requirement } from './requirement.ts';
