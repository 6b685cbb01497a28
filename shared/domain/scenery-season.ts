import { type GameDate, SEASONS } from './calendar.ts';
import { hasSnowCover } from './weather.ts';

/** The looks that the land can have. `winter` is under snow, and `bare` is a winter without it. */
export const SCENERY_SEASONS = [...SEASONS, 'bare'] as const;
export type ScenerySeason = (typeof SCENERY_SEASONS)[number];

/** Full-Earth stands for August and September, when Iowa is still green. */
export function scenerySeason({ month, season }: GameDate, snowCm: number): ScenerySeason {
  if (season === 'winter') return hasSnowCover(snowCm) ? 'winter' : 'bare';
  return month === 'fullEarth' ? 'summer' : season;
}

export const isLeafless = (season: ScenerySeason): season is 'winter' | 'bare' =>
  season === 'winter' || season === 'bare';
