import { sum } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { houseBeesIn, workersIn, type Colony } from '../colony/colony.ts';

export const BEES_IN_A_SAMPLE = 300;
/** The share of the house bees that carry the virus, and their number, at which the crippled ones are noticed. */
const CRAWLING_FROM = { share: 0.04, bees: 400 };

/** The mites on half a cup of bees. */
export function mitesInSample(colony: Colony, random: Random): number {
  const load = colony.mitesRiding / workersIn(colony);
  return Array.from({ length: BEES_IN_A_SAMPLE }, () => random.chance(load)).filter(Boolean).length;
}

/** Bees that emerge with shriveled wings are put out of the door, and crawl in the grass. */
export function hasCrawlers(colony: Colony): boolean {
  const infected = sum(colony.infected.house);
  return infected >= Math.max(CRAWLING_FROM.bees, CRAWLING_FROM.share * houseBeesIn(colony));
}
