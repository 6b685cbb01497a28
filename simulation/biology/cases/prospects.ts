// How a month came out, as one figure by which two months can be compared. The weights are game tuning.
import { ramp, sum } from '#shared/domain/numbers.ts';
import { workersIn, type Hive } from '../colony/colony.ts';
import { unfertilisedShare, vigourOf } from '../colony/queens.ts';
import { summarise } from '../keeper/summary.ts';
import type { PracticeCase } from './grow.ts';
import { fouledCellsIn, liveMonth, remembered, shownMonth, sickBroodIn, type Month } from './month.ts';

/** One month can turn on a virgin meeting a swallow, so an act is judged on several, less the best and the worst. */
const TRIALS = 6;
const GRAMS_WORTH_A_BEE = 3;
const BEES_A_SWARM_COSTS = 5000;
const BEES_A_DEATH_COSTS = 10_000;
/** Beside less than this, any trifle would look like a great gain. */
const LEAST_AT_STAKE = 10_000;

/** Means over the trials. */
export interface Prospects {
  worth: number;
  /** Workers and their brood. */
  bees: number;
  /** Made by the bees in the month, wherever it is now. */
  honeyGrams: number;
  mites: number;
  spoiled: number;
  /** From 0 to 1, how well off it is for a queen. */
  queen: number;
  swarms: number;
  deaths: number;
}

function queenOf(hive: Hive): number {
  const { queen, today } = hive.colony;
  const laying = queen ? Math.min(1, vigourOf(queen, today)) * (1 - unfertilisedShare(queen, today)) : 0;
  const coming = summarise(hive.colony, hive.nest).queenCells > 0 ? 0.6 : 0;
  return Math.max(coming, queen?.state === 'virgin' ? 0.85 * laying : laying);
}

/** In bees: those that it has and has coming, marked down for a poor queen, for mites and for sickness. */
function worthOf(hive: Hive): number {
  const { workers, eggs, larvae, capped, mitesRiding, mitesInBrood } = summarise(hive.colony, hive.nest);
  const brood = eggs + larvae + capped;
  const mited = 0.8 * ramp((mitesRiding + mitesInBrood) / Math.max(1, workers), 0.02, 0.3);
  const sick = 0.5 * ramp(sickBroodIn(hive) / Math.max(2000, brood), 0, 0.04);
  const fouled = 0.5 * ramp(fouledCellsIn(hive), 0, 30_000);
  const queen = queenOf(hive);
  return (workers + 0.5 * brood) * (0.15 + 0.85 * queen * queen) * (1 - mited) * (1 - sick) * (1 - fouled);
}

function prospectsAfter({ hive: before }: PracticeCase, { rows, hive, split }: Month): Prospects {
  const hives = split ? [hive, split] : [hive];
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const givenGrams = ({ colony: { ledger } }: Hive): number =>
    (1.2 * ledger.sugarFedMg + ledger.movedIn.sugarMg + ledger.movedIn.waterMg) / 1000;
  const honeyGrams = last.storesGrams - first.storesGrams - sum(hives.map(givenGrams)) + givenGrams(before);
  const swarms = sum(hives.map(({ colony }) => colony.swarms)) - before.colony.swarms;
  const dead = hives.every(({ colony }) => workersIn(colony) === 0);
  const worth = sum(hives.map(worthOf)) + honeyGrams / GRAMS_WORTH_A_BEE - BEES_A_SWARM_COSTS * swarms;
  return {
    worth: worth - (dead ? BEES_A_DEATH_COSTS : 0),
    bees: last.workers + last.brood,
    honeyGrams,
    mites: last.mites,
    spoiled: last.spoiled,
    queen: Math.max(...hives.map(queenOf)),
    swarms,
    deaths: Number(dead),
  };
}

export const prospectsOf = remembered((practice, remedies): Prospects => {
  const trials = Array.from({ length: TRIALS }, (_, luck) =>
    prospectsAfter(practice, luck === 0 ? shownMonth(practice, remedies) : liveMonth(practice, remedies, luck)),
  )
    .toSorted((a, b) => a.worth - b.worth)
    .slice(1, -1);
  const means = { ...trials[0]! };
  for (const key of Object.keys(means) as (keyof Prospects)[])
    means[key] = sum(trials.map((one) => one[key])) / trials.length;
  return means;
});

/** How much better the first is than the second, as a share of the better of them. */
export const gainOf = (done: Prospects, undone: Prospects): number =>
  (done.worth - undone.worth) / Math.max(LEAST_AT_STAKE, done.worth, undone.worth);
