import type { GameDate, Season } from './calendar.ts';

/** The season that the land looks like. Full-Earth stands for August and September, when Iowa is still green. */
export const scenerySeason = ({ month, season }: GameDate): Season => (month === 'fullEarth' ? 'summer' : season);
