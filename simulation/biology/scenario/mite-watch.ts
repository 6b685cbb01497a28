import { stream } from '../../kernel/random.ts';
import { workersIn, type Treatment } from '../colony/colony.ts';
import { FORMIC_HIGHS_C } from '../day/treatments.ts';
import { treat } from '../keeper/care.ts';
import { forecastOf } from '../outdoors/weather.ts';
import { isBetween } from '../outdoors/year.ts';
import type { Yard } from './yard.ts';

const BEES_IN_A_SAMPLE = 300;
const TREAT_AT = { spring: 0.02, later: 0.03 };

function sample({ colony }: Yard, seed: number): number {
  const random = stream(seed, 'sample', colony.today);
  const load = colony.mitesRiding / workersIn(colony);
  return Array.from({ length: BEES_IN_A_SAMPLE }, () => random.chance(load)).filter(Boolean).length / BEES_IN_A_SAMPLE;
}

function choose(yard: Yard, seed: number): Treatment | null {
  const { today } = yard.colony;
  if (isBetween(today, '12-01', '12-08')) return 'oxalic';
  if (!isBetween(today, '04-08', '10-15') || yard.colony.treatments.length > 0) return null;
  if (sample(yard, seed) < (isBetween(today, '04-08', '06-21') ? TREAT_AT.spring : TREAT_AT.later)) return null;
  const highs = [0, 1, 2].map((daysAhead) => forecastOf(seed, today, daysAhead).highC);
  if (highs.every((highC) => highC >= FORMIC_HIGHS_C.least && highC <= FORMIC_HIGHS_C.most)) return 'formic';
  return yard.nest.excluderAbove === null ? 'synthetic' : null;
}

/** Samples and treats at the threshold through the season, and cleans up with oxalic once the brood is gone. */
export function watchMites(yard: Yard, seed: number): Yard {
  const treatment = choose(yard, seed);
  return treatment ? { ...yard, colony: treat(yard.colony, treatment, yard.colony.today) } : yard;
}
