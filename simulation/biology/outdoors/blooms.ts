import type { Source } from '#shared/domain/plants.ts';
import { dayOfDate, dayOfYear } from './year.ts';

export interface Bloom {
  source: Source;
  opensOn: number;
  days: number;
  /** At full bloom in an ordinary year and place, where 1 alone would make a good flow. */
  nectar: number;
  pollen: number;
  sugarPercent: number;
}

function bloom(source: Source, from: string, to: string, nectar: number, pollen: number, sugarPercent: number): Bloom {
  const opensOn = dayOfDate(from);
  return { source, opensOn, days: dayOfYear(dayOfDate(to) - opensOn), nectar, pollen, sugarPercent };
}

/** Central Iowa. Wildflower stands for all the ditches and gardens within flying range. */
export const BLOOMS: readonly Bloom[] = [
  bloom('wildflower', '03-25', '10-25', 0.14, 0.4, 30),
  bloom('maple', '03-10', '04-05', 0.25, 0.7, 25),
  bloom('willow', '04-01', '05-05', 0.55, 0.8, 35),
  bloom('dandelion', '04-20', '05-20', 0.33, 0.7, 40),
  bloom('fruitBlossom', '04-25', '05-15', 0.22, 0.5, 25),
  bloom('locust', '05-15', '06-01', 0.24, 0.15, 50),
  bloom('whiteClover', '05-25', '07-31', 0.26, 0.5, 38),
  bloom('sweetClover', '06-01', '07-31', 0.15, 0.3, 42),
  bloom('basswood', '06-20', '07-08', 0.24, 0.1, 33),
  bloom('bergamot', '06-24', '08-31', 0.05, 0.1, 28),
  bloom('coneflower', '06-24', '08-31', 0.04, 0.2, 30),
  bloom('soybean', '07-01', '08-10', 0.15, 0.1, 36),
  bloom('sunflower', '07-01', '08-31', 0.05, 0.25, 38),
  bloom('goldenrod', '08-20', '09-30', 0.38, 0.7, 32),
  bloom('aster', '09-05', '10-15', 0.25, 0.4, 17),
];
