import { ramp } from '#shared/domain/numbers.ts';
import type { Census } from '../comb/census.ts';
import { daylightHours } from '../outdoors/year.ts';
import { workersIn, type Colony } from './colony.ts';
import { vigourOf } from './queens.ts';

const WEIGHTS = { population: 25, brood: 25, stores: 20, queen: 20, disease: 10 };
const FOULBROOD_PENALTY = 35;

/** From 0 to 100, against what a good colony would have at this time of year. It is a score and changes nothing. */
export function healthOf(colony: Colony, census: Census): number {
  if (colony.diedOf) return 0;
  const { queen, today } = colony;
  const workers = workersIn(colony);
  const summer = ramp(daylightHours(today), 11.5, 15);
  const broodExpected = 0.6 * summer * workers;
  const score = Math.round(
    WEIGHTS.population * ramp(workers, 0, 10_000 + 20_000 * summer) +
      WEIGHTS.brood * ramp(census.eggs + census.larvae + census.capped + 1, 0, broodExpected + 1) +
      WEIGHTS.stores * ramp(census.sugarMg, 0, 5_000_000 + 10_000_000 * (1 - summer)) +
      WEIGHTS.queen * (queen ? Math.min(1, vigourOf(queen, today)) * (queen.state === 'laying' ? 1 : 0.5) : 0) +
      WEIGHTS.disease * ramp((colony.mitesRiding + census.mites) / Math.max(1, workers), 0.15, 0.01),
  );
  return Math.max(0, score - (colony.broodDisease.infections.americanFoulbrood?.dead ? FOULBROOD_PENALTY : 0));
}
