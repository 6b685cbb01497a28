export { colonySchema, type Colony, type Hive, type Treatment } from './colony/colony.ts';

export { GRADES, type Grade } from './colony/queens.ts';
export { frameSchema, hasBrood, isDrawn, newFrame, type Frame } from './comb/frame.ts';
export type { Nest } from './comb/nest.ts';
export { disturb, emptyFeeder, feed, requeen, treat } from './keeper/care.ts';
export { moveFrames } from './keeper/moving.ts';
export { faceOf } from './keeper/face.ts';
export { cappedSuperFrame, extract, honeyIn, uncap } from './keeper/honey.ts';
export { summarise, type Summary } from './keeper/summary.ts';
export { beesOn, queenPlace } from './keeper/whereabouts.ts';
export { liveDay } from './live-day.ts';
export { abundanceAt, bloomsOf, forageOn, growingSeasonOf, opennessOf } from './outdoors/forage.ts';
export { inputsFor, type DayInputs } from './outdoors/inputs.ts';

export { forecastOf, weatherOn } from './outdoors/weather.ts';
export { startColony } from './start/start-colony.ts';
export { SCENARIO_COLUMNS, scenarioRows } from './scenario/run.ts';
export { scenarioSchema, type Scenario } from './scenario/scenario.ts';
export type { Site } from './outdoors/sites.ts';
export { dayOfDate, dayOfYear, yearOf } from './outdoors/year.ts';
