export { debrief } from './debrief.ts';
export { growCase, type PracticeCase } from './grow.ts';
export { runOn } from './month.ts';
