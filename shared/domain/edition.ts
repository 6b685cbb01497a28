import { DAYS_A_YEAR, SEASONS } from './calendar.ts';

/** What a build was made as. */
export interface Edition {
  demo: boolean;
  /** Null unless the build was made for Steam. */
  steamAppId: number | null;
}

/** The first day of summer, on whose morning the demo ends. */
export const DEMO_ENDS_ON = DAYS_A_YEAR / SEASONS.length;
