export { isSteady, isStill, livelyPace, slidFor, unlessStill } from './comfort.ts';
