export { colonySchema, workersIn, type Colony, type Hive, type Treatment } from './colony/colony.ts';

export { GRADES, lookOf, queenSchema, type Grade, type Queen } from './colony/queens.ts';
export { hangCage, receptionOf, releaseQueen, shakeOut, withCage } from './queens/cage.ts';
export type { Cage } from './queens/lineage.ts';
export { clearedInADay } from './queens/traits.ts';
export { boughtQueen, daughterOf, traitsOf } from './queens/descent.ts';
export { congregationAt, matingFlight } from './queens/mating.ts';
export { frameSchema, hasBrood, isDrawn, newFrame, type Frame } from './comb/frame.ts';
export { censusOf } from './comb/census.ts';
export type { Nest } from './comb/nest.ts';
export { bringNectar, disturb, emptyFeeder, feed, requeen, treat } from './keeper/care.ts';
export { nectarByFlower } from './day/foragers.ts';
export { divide, unite } from './keeper/dividing.ts';
export { moveFrames } from './keeper/moving.ts';
export { faceOf } from './keeper/face.ts';
export { cappedSuperFrame, extract, honeyIn, uncap } from './keeper/honey.ts';
export { summarise, type Summary } from './keeper/summary.ts';
export { beesOn, queenPlace } from './keeper/whereabouts.ts';
export { liveDay } from './live-day.ts';
export { abundanceAt, bloomsOf, forageOn, growingSeasonOf, opennessOf } from './outdoors/forage.ts';
export { inputsFor, type DayInputs } from './outdoors/inputs.ts';
export type { Grove, Planting } from './outdoors/planted.ts';
export { forecastOf, weatherOn } from './outdoors/weather.ts';
export { startColony } from './start/start-colony.ts';
export { SCENARIO_COLUMNS, scenarioRows } from './scenario/run.ts';
export { scenarioSchema, type Scenario } from './scenario/scenario.ts';
export { BLOOMS } from './outdoors/blooms.ts';
export { SURROUNDINGS, type Site } from './outdoors/sites.ts';
export { dayOfDate, dayOfYear, yearOf } from './outdoors/year.ts';
export { BEES_IN_A_SAMPLE, hasCrawlers, mitesInSample } from './keeper/mite-signs.ts';
export { carry, shift, smotheringAt } from './yard/moving.ts';
export { parch } from './yard/thirst.ts';
export { poison } from './yard/poison.ts';
export { exposureOf, isDearth, rob } from './yard/robbing.ts';
export {
  ANTIBIOTIC,
  deadBroodOf,
  destroy,
  expose,
  giveAntibiotic,
  infect,
  underCap,
  type UnderCap,
} from './brood-disease/keeper.ts';
export { BROOD_DISEASES, type BroodDisease } from './brood-disease/state.ts';
export * from './pests/index.ts';
export { DANGEROUS_NOSEMA } from './day/cluster.ts';
export { FORMIC_HIGHS_C, TREATMENT_DAYS } from './day/treatments.ts';
export { catchBroodDiseases, passGerms } from './brood-disease/travel.ts';
export { mitesScooped, pullBrood, shakenOff, THOROUGH } from './keeper/sampling.ts';
export { cellAt, facingColumn } from './comb/cells.ts';
export * from './swarms/index.ts';
export {
  BEES_IN_A_CUP,
  chanceOfTaking,
  GRAFT,
  graftSchema,
  jellyFrom,
  liftLarva,
  queenFromGraft,
  withoutACup,
  withRipeCell,
} from './queens/grafting.ts';
export * from './timelapse/index.ts';
export { bearingOf, signedDegrees } from './outdoors/compass.ts';
export { sunAzimuth } from './outdoors/sun.ts';
