import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { sum } from '#shared/domain/numbers.ts';
import { GRANGE_GATE } from '#simulation/content/grange.ts';
import { STANDING_TIERS } from '#simulation/content/levels.ts';
import { MELOMEL_STANDING } from '#simulation/content/recipes/vessels.ts';
import { YARDS } from '#simulation/content/yards.ts';
import { MOST_TASK_DOLLARS, MOST_FAIR_STANDING } from './allowances.ts';
import { CHAINS, type Trial } from './trial.ts';

export interface Target {
  name: string;
  wanted: string;
  measure(trials: Trial[]): { found: string; holds: boolean };
}

const range = (values: number[]) =>
  [...new Set([Math.min(...values), Math.max(...values)])].join(' to ').replaceAll('Infinity', 'never');

/** Holds only if it holds on every seed. */
const onEverySeed = (
  name: string,
  wanted: string,
  of: (trial: Trial) => number,
  holds: (value: number) => boolean,
): Target => ({
  name,
  wanted,
  measure: (trials) => ({ found: range(trials.map(of)), holds: trials.map(of).every(holds) }),
});

const pooled = (name: string, least: number, most: number, of: (trials: Trial[]) => number): Target => ({
  name,
  wanted: `${least} to ${most}`,
  measure: (trials) => ({ found: of(trials).toFixed(1), holds: of(trials) >= least && of(trials) <= most }),
});

/** Counts each colony that saw a year's end, or died on the way to it. */
function lossPercent(years: Trial['years']) {
  const lost = sum(years.map(({ coloniesLost }) => coloniesLost));
  return (100 * lost) / (lost + sum(years.map(({ hives }) => hives)));
}

const yearOfLevel = (level: number) => (trial: Trial) =>
  trial.years.find((year) => year.level >= level)?.year ?? Infinity;

const yearOfStanding =
  (points: number, moreAYear = 0) =>
  (trial: Trial) =>
    trial.years.find(({ year, standing }) => standing + year * moreAYear >= points)?.year ?? Infinity;

const BELOVED = STANDING_TIERS.at(-1)!.from;
const isFourOrFive = (year: number) => year === 4 || year === 5;

/** A hive that dies in the summer counts with what it gave, and one stocked in the spring does not count. */
function establishedLb(trials: Trial[]) {
  const pounds = trials.flatMap(({ years }) => years.flatMap(({ winteredLb }) => winteredLb));
  return sum(pounds) / pounds.length;
}

/** The daily tasks' share of income in the year in which it is greatest, had they paid so much. */
const taskPercent =
  (paid: (dollars: number) => number) =>
  ({ years }: Trial) =>
    Math.max(
      ...years.map(
        ({ income: { tasks, ...rest } }) =>
          Math.round((1000 * paid(tasks)) / (paid(tasks) + sum(Object.values(rest)))) / 10,
      ),
    );

/** What the careful bot's first year must show on each seed by itself. */
export const FIRST_YEAR: Target[] = [
  onEverySeed(
    'Least cash in Year 1, $',
    'above 0',
    ({ years }) => years[0]!.cashLow,
    (dollars) => dollars > 0,
  ),
  onEverySeed(
    'Honey taken in Year 1, lb',
    '30 to 110',
    ({ years }) => years[0]!.harvestLb,
    (lb) => lb >= 30 && lb <= 110,
  ),
  onEverySeed(
    'Days by which Level 2 comes before the main harvest',
    'above 0',
    ({ levelDays, mainHarvestDay }) => mainHarvestDay - (levelDays[1] ?? Infinity),
    (days) => days > 0,
  ),
  onEverySeed(
    'Daily tasks’ share of a year’s income, at most, %',
    'under 25',
    taskPercent((dollars) => dollars),
    (percent) => percent < 25,
  ),
  onEverySeed(
    'The same, with every paid task done as often as it can come',
    'under 25',
    taskPercent(() => MOST_TASK_DOLLARS),
    (percent) => percent < 25,
  ),
];

/** These need the colony-years of a whole run: one year of two hives says little about a rate of loss. */
export const LATER_YEARS: Target[] = [
  onEverySeed(
    'Least cash in any year, $',
    'above 0',
    ({ years }) => Math.min(...years.map(({ cashLow }) => cashLow)),
    (dollars) => dollars > 0,
  ),
  pooled('Honey from a hive that came through winter, lb', 50, 100, establishedLb),
  onEverySeed(
    'The same, seed by seed',
    '50 to 100',
    (trial) => Math.round(establishedLb([trial])),
    (lb) => lb >= 50 && lb <= 100,
  ),
  pooled('Colonies lost a year, %', 10, 25, (trials) => lossPercent(trials.flatMap(({ years }) => years))),
  onEverySeed('Year in which Level 3 comes', '2', yearOfLevel(3), (year) => year === 2),
  onEverySeed('Year in which Level 4 comes', 'at most 3', yearOfLevel(4), (year) => year <= 3),
  onEverySeed(
    'Year in which Standing opens Harmon Farm and the Timber',
    'at most 2',
    yearOfStanding(YARDS.harmonFarm.standing),
    (year) => year <= 2,
  ),
  onEverySeed(
    'Year in which Standing opens melomel and the Grange',
    'at most 3',
    yearOfStanding(Math.max(MELOMEL_STANDING, GRANGE_GATE.standing)),
    (year) => year <= 3,
  ),
];

/** These need five years. */
export const FIVE_YEARS: Target[] = [
  onEverySeed(
    'Year in which Standing opens River Bottom',
    'at most 4',
    yearOfStanding(YARDS.riverBottom.standing),
    (year) => year <= 4,
  ),
  onEverySeed('Year in which Beloved comes', '4 or 5', yearOfStanding(BELOVED), isFourOrFive),
  onEverySeed(
    'The same, with first prize in every class of both fairs each year',
    '4 or 5',
    yearOfStanding(BELOVED, MOST_FAIR_STANDING),
    isFourOrFive,
  ),
  onEverySeed(
    'Most colonies brought through a winter on two sites or more',
    'at least 8',
    ({ years }) => Math.max(...years.map(({ hives, onTwoSites }) => (onTwoSites ? hives : 0))),
    (hives) => hives >= 8,
  ),
  onEverySeed(
    'Favors of the seven chains done',
    '38',
    ({ favorsLeft }) => CHAINS.length - favorsLeft.length,
    (done) => done === 38,
  ),
];

/** What the neglectful bot must show in three years or more. */
export const NEGLECT: Target[] = [
  pooled('Of its first two colonies, those that the neglectful bot loses in two years, %', 51, 100, (trials) => {
    const lost = trials.map(({ years }) => Math.min(2, years[0]!.coloniesLost + years[1]!.coloniesLost));
    return (100 * sum(lost)) / (2 * trials.length);
  }),
  onEverySeed(
    'Longest that it then goes without bees, days',
    `under ${DAYS_A_YEAR}`,
    ({ mostDaysWithoutBees }) => mostDaysWithoutBees,
    (days) => days < DAYS_A_YEAR,
  ),
];
