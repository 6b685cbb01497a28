// The field figures that the model must reproduce. The slow tests hold it to them, and the model's page prints them.
import { BEE_DAYS_A_YEAR as YEAR, DAYS_A_MONTH, beeDayOf } from '#shared/domain/calendar.ts';
import { sum } from '#shared/domain/numbers.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { summarise, treat, weatherOn, type Hive, type Treatment } from '#simulation/biology/index.ts';
import { flightShareOf } from '#simulation/biology/outdoors/weather.ts';
import { dateOn, dayOfDate as on } from '#simulation/biology/outdoors/year.ts';
import { after, hiveOf, nextDay } from './hives.ts';
import { mean, median, quantile, seeds, shareOf, trial, type Morning, type Plan, type Run } from './trials.ts';

export interface Outcome {
  name: string;
  band: readonly [number, number];
  measure: () => number;
}

const outcome = (name: string, low: number, high: number, measure: () => number): Outcome => ({
  name,
  band: [low, high],
  measure,
});

const SUGAR_IN_HONEY = 0.826;
const CARED_FOR: Plan = { start: 'overwintered', days: 3 * YEAR, care: 'full' };
/** Enough for 200 colony-years, allowing for the colonies that die. */
const CARED_FOR_SEEDS = 85;

const cared = (): Run[] => trial(CARED_FOR, CARED_FOR_SEEDS);
const yearOf = (runs: Run[], year: number): Run[] =>
  runs.map((run) => run.slice(year * YEAR, (year + 1) * YEAR + 1)).filter((run) => run[0]!.alive);

/** The first 20 colonies that began this year, counted from 0, alive. */
export const established = (year: number): Run[] => yearOf(cared(), year).slice(0, 20);

const typical = (runs: Run[], read: (run: Run) => number): number => median(runs.map(read));
const most = (run: Run, read: (morning: Morning) => number): number => Math.max(...run.map(read));
const dayOfMost = (run: Run, read: (morning: Morning) => number): number => run.map(read).indexOf(most(run, read));
const workers = (morning: Morning): number => morning.workers;
const weightLb = ({ honeyLb, harvestedLb }: Morning): number => honeyLb + harvestedLb;
const gains = (run: Run, days: number, read: (morning: Morning) => number): number[] =>
  run.slice(days).map((morning, day) => (read(morning) - read(run[day]!)) / days);
const eatenLb = (run: Run, from: string, to: string): number =>
  (run[on(to)]!.ledger.sugarEatenMg - run[on(from)]!.ledger.sugarEatenMg) / 1000 / SUGAR_IN_HONEY / GRAMS_A_POUND;
const yieldLb = (run: Run): number => run.at(-1)!.harvestedLb - run[0]!.harvestedLb;

function eggToAdult(run: Run): number {
  const [from, to] = [run[0]!.ledger, run[on('08-01')]!.ledger];
  const emerged = to.emerged - from.emerged;
  return emerged / (emerged + sum(Object.values(to.broodLost)) - sum(Object.values(from.broodLost)));
}

/** The second year owes nothing to how the colony was set up. */
const yearRound = (year: number): Outcome[] => {
  const runs = (): Run[] => established(year);
  const wintered = (): Run[] => runs().filter((run) => run.at(-1)!.alive);
  const inYear = (name: string): string => `${name}, year ${year + 1}`;
  return [
    outcome(inYear('Peak laying, eggs a day'), 1200, 2000, () =>
      typical(runs(), (run) => Math.max(...gains(run, 7, ({ ledger }) => ledger.eggsLaid))),
    ),
    outcome(inYear('Eggs that become adults, %'), 80, 92, () => 100 * typical(runs(), eggToAdult)),
    outcome(inYear('Peak workers'), 30_000, 55_000, () => typical(runs(), (run) => most(run, workers))),
    outcome(inYear('Day of that peak, from 8 April'), on('06-21'), on('08-15'), () =>
      typical(runs(), (run) => dayOfMost(run, workers)),
    ),
    outcome(inYear('Peak capped brood'), 12_000, 25_000, () =>
      typical(runs(), (run) => most(run, ({ capped }) => capped)),
    ),
    outcome(inYear('Days by which capped brood peaks first'), 1, 70, () =>
      typical(runs(), (run) => dayOfMost(run, workers) - dayOfMost(run, ({ capped }) => capped)),
    ),
    outcome(inYear('Mean yield, lb'), 45, 80, () => mean(runs().map(yieldLb))),
    outcome(inYear('Best week of the flow, lb a day'), 2, 6, () =>
      typical(runs(), (run) => Math.max(...gains(run.slice(0, on('08-15')), 7, weightLb))),
    ),
    outcome(inYear('Workers on 1 November'), 12_000, 18_000, () => typical(runs(), (run) => run[on('11-01')]!.workers)),
    outcome(inYear('Honey eaten from November to March, lb'), 35, 65, () =>
      typical(wintered(), (run) => eatenLb(run, '11-01', '04-01')),
    ),
    outcome(inYear('Eaten in March, as a multiple of December'), 1.1, 3, () =>
      typical(wintered(), (run) => eatenLb(run, '03-01', '04-01') / eatenLb(run, '12-01', '01-01')),
    ),
  ];
};

const springs = (): Run[] =>
  cared()
    .filter((run) => run[YEAR + 60]!.alive)
    .slice(0, 20)
    .map((run) => run.slice(on('01-01'), YEAR + 60));
const fewest = (morning: Morning): number => -morning.workers;

const colonyYear: Outcome[] = [
  ...yearRound(0),
  ...yearRound(1),
  outcome('Spring low, workers', 5000, 18_000, () => -typical(springs(), (run) => most(run, fewest))),
  outcome(
    'Day of that low, from 1 March',
    0,
    70,
    () => typical(springs(), (run) => dayOfMost(run, fewest)) + on('01-01') - on('03-01'),
  ),
  outcome('Good year (90th percentile) over poor year (10th), in yield', 1.5, 10, () => {
    const yields = [0, 1, 2].flatMap((year) => yearOf(cared(), year).map(yieldLb));
    return quantile(yields, 0.9) / quantile(yields, 0.1);
  }),
  outcome('Change in weight over August on farmland, lb', -30, 0, () =>
    typical(
      trial({ start: 'overwintered', days: 150, site: 'harmonFarm' }),
      (run) => weightLb(run[on('09-01')]!) - weightLb(run[on('08-01')]!),
    ),
  ),
  outcome('Colonies lost in a year with good care, %', 10, 25, () => {
    const years = [0, 1, 2].flatMap((year) => yearOf(cared(), year));
    if (years.length < 200) throw new Error(`Only ${years.length} colony-years were played`);
    return 100 * shareOf(years, (run) => !run.at(-1)!.alive);
  }),
];

function daysToNewEggs(seed: number): number {
  const { colony, nest } = hiveOf('overwintered', { seed, beeDay: YEAR + on('06-01'), adults: 20_000, supers: 2 });
  let hive: Hive = { colony: { ...colony, queen: null }, nest };
  let gap = false;
  for (let day = 1; day < 60; day++) {
    hive = nextDay(hive, seed);
    const { eggs, larvae } = summarise(hive.colony, hive.nest);
    if (gap && eggs > 0) return day;
    gap ||= eggs + larvae === 0;
  }
  return Infinity;
}

const firstYear = (start: 'package' | 'nuc', date: string): Run[] => trial({ start, date, days: 160 });

const youngColonies: Outcome[] = [
  ...['04-08', '05-15'].map((date) =>
    outcome(`Day on which a package hived on ${date} is smallest`, 19, 30, () =>
      typical(firstYear('package', date), (run) => dayOfMost(run.slice(0, 60), fewest)),
    ),
  ),
  outcome('Peak workers from a package', 20_000, 40_000, () =>
    typical(firstYear('package', '04-08'), (run) => most(run, workers)),
  ),
  outcome('Peak workers from a nuc', 20_000, 40_000, () =>
    typical(firstYear('nuc', '05-05'), (run) => most(run, workers)),
  ),
  outcome('Days from losing a queen to new eggs, after a gap', 19, 30, () => median(seeds().map(daysToNewEggs))),
];

const INFESTED: Plan[] = [
  { start: 'overwintered', date: '04-20', adults: 12_000, mites: 100, days: 100 },
  { start: 'overwintered', date: '06-01', adults: 35_000, mites: 300, days: 100 },
  { start: 'nuc', date: '05-10', adults: 6000, mites: 50, days: 100 },
  { start: 'package', date: '04-25', adults: 10_000, mites: 200, days: 100 },
];

/** Against an untreated twin. */
function killedPercent(treatment: Treatment, date: string, days: number, resistance = 0): number {
  const mitesIn = ({ colony, nest }: Hive): number => {
    const { mitesRiding, mitesInBrood } = summarise(colony, nest);
    return mitesRiding + mitesInBrood;
  };
  return median(
    seeds().map((seed) => {
      const hive = hiveOf('overwintered', { seed, beeDay: YEAR + on(date), adults: 20_000, mites: 1000, supers: 2 });
      const colony = treat({ ...hive.colony, resistance }, treatment, hive.colony.today);
      return 100 * (1 - mitesIn(after(days, { ...hive, colony }, seed)) / mitesIn(after(days, hive, seed)));
    }),
  );
}

const mites: Outcome[] = [
  ...INFESTED.flatMap((plan) => [
    outcome(`Daily mite growth, ${plan.start} of ${plan.adults} from ${plan.date}`, 0.015, 0.03, () =>
      typical(trial(plan), (run) => Math.log(run[100]!.mites / run[20]!.mites) / 80),
    ),
    outcome(
      `Mites riding in summer, same colonies, % (${plan.date})`,
      20,
      45,
      () => 100 * typical(trial(plan), (run) => run[60]!.mitesRiding / run[60]!.mites),
    ),
  ]),
  outcome(
    'Mites riding in December, %',
    100,
    100,
    () =>
      100 *
      typical(
        trial({ start: 'overwintered', date: '09-01', days: 110 }),
        (run) => run[110]!.mitesRiding / run[110]!.mites,
      ),
  ),
  ...(['overwintered', 'package'] as const).map((start) =>
    outcome(
      `Untreated colonies that die in year 2 or 3, % (${start})`,
      51,
      100,
      () => 100 * shareOf(trial({ start, days: 3 * YEAR }), (run) => run[YEAR]!.alive && !run.at(-1)!.alive),
    ),
  ),
  outcome('Killed by oxalic with no brood, %', 90, 97, () => killedPercent('oxalic', '12-10', 1)),
  outcome('Killed by oxalic in June, %', 18, 44, () => killedPercent('oxalic', '06-10', 1)),
  outcome('Killed by formic in May, %', 60, 90, () => killedPercent('formic', '05-15', 7)),
  ...['04-20', '08-20'].map((date) =>
    outcome(`Killed by the synthetic from ${date}, %`, 90, 95, () => killedPercent('synthetic', date, 49)),
  ),
  outcome('Killed by the synthetic once resistant, %', 40, 70, () => killedPercent('synthetic', '08-20', 49, 1)),
];

/** In each of the game's months, as a percentage. */
const FLYING_DAYS_AT_AMES = [66, 78, 81, 85, 86, 65, 5, 23];

const weather: Outcome[] = FLYING_DAYS_AT_AMES.map((percent, i) =>
  outcome(
    `Days fit to fly from ${dateOn(beeDayOf(i * DAYS_A_MONTH))}, %`,
    Math.max(0, percent - 8),
    percent + 8,
    () => {
      const [first, last] = [beeDayOf(i * DAYS_A_MONTH), beeDayOf((i + 1) * DAYS_A_MONTH)];
      const days = Array.from({ length: last - first }, (_, day) => YEAR + first + day);
      return 100 * median(seeds().map((seed) => shareOf(days, (day) => flightShareOf(weatherOn(seed, day)) > 0)));
    },
  ),
);

export const OUTCOMES: Readonly<Record<string, Outcome[]>> = {
  'An established colony with full care': colonyYear,
  'Young colonies and new queens': youngColonies,
  Varroa: mites,
  Weather: weather,
};
