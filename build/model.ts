// Plays the model's trials, and writes the figures and charts of its page in the docs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { BEE_DAYS_A_YEAR as YEAR } from '#shared/domain/calendar.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { dayOfDate as on } from '#simulation/biology/outdoors/year.ts';
import { OUTCOMES, established, type Outcome } from '../tests/biology/outcomes.ts';
import { quantile, trial, type Morning, type Run } from '../tests/biology/trials.ts';
import { svgOf, type Chart, type Series } from './model/chart.ts';

const FOLDER = join(import.meta.dirname, '../docs/model');
const MONTH_NAMES = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const [AMBER, BLUE, RED] = [PALETTE.honey[2], PALETTE.water[2], PALETTE.barn[3]];

const monthsOver = (years: number): Chart['dates'] =>
  Array.from({ length: years }, (_, year) => year).flatMap((year) =>
    MONTH_NAMES.map((label, month) => ({ label, day: year * YEAR + on(`${String(month + 1).padStart(2, '0')}-01`) })),
  );

function seriesOf(label: string, colour: string, runs: Run[], read: (morning: Morning, run: Run) => number): Series {
  const days = runs[0]!.map((_, day) => {
    const values = runs.map((run) => read(run[day]!, run));
    return [quantile(values, 0.1), quantile(values, 0.5), quantile(values, 0.9)] as const;
  });
  return { label, colour, days };
}

const kept = established(1).filter((run) => run.at(-1)!.alive);
const untreated = trial({ start: 'overwintered', days: 3 * YEAR }).map((run) => run.slice(0, 2 * YEAR));

const CHARTS: Record<string, Chart> = {
  bees: {
    title: 'An established colony through a year',
    dates: monthsOver(1),
    series: [
      seriesOf('Workers', AMBER, kept, ({ workers }) => workers),
      seriesOf('Capped brood', BLUE, kept, ({ capped }) => capped),
    ],
    targets: [
      { label: 'Peak workers', days: [on('06-21'), on('08-15')], values: [30_000, 55_000] },
      { label: 'Peak capped brood', days: [on('05-15'), on('07-25')], values: [12_000, 25_000] },
      { label: '1 November', days: [on('10-29'), on('11-04')], values: [12_000, 18_000] },
      { label: 'Spring low', days: [on('03-01'), YEAR], values: [5000, 18_000] },
    ],
  },
  honey: {
    title: 'Its honey, in pounds',
    dates: monthsOver(1),
    series: [
      seriesOf('In the hive', AMBER, kept, ({ honeyLb }) => honeyLb),
      seriesOf('Harvested', BLUE, kept, ({ harvestedLb }, run) => harvestedLb - run[0]!.harvestedLb),
    ],
    targets: [{ label: 'Mean yield', days: [on('08-22'), on('09-20')], values: [45, 80] }],
  },
  mites: {
    title: 'Two years with no treatment for mites',
    dates: monthsOver(2),
    series: [
      seriesOf('Workers', AMBER, untreated, ({ workers }) => workers),
      seriesOf('Mites', RED, untreated, ({ mites }) => mites),
    ],
    targets: [],
  },
};

const figure = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

function rowOf({ name, band: [low, high], measure }: Outcome): string {
  const value = measure();
  return `| ${name} | ${figure(low)} to ${figure(high)} | ${figure(value)} | ${value >= low && value <= high ? 'yes' : '**no**'} |`;
}

const tables = Object.entries(OUTCOMES).map(([heading, outcomes]) =>
  [`## ${heading}\n`, '| Outcome | Band | Measured | Holds |', '| - | - | - | - |', ...outcomes.map(rowOf)].join('\n'),
);
const page = [
  '# The model against field figures',
  '`npm run model` writes this page. [The model](../model.md#how-it-is-measured) gives the method.',
  ...tables,
];

writeFileSync(join(FOLDER, 'figures.md'), await format(page.join('\n\n'), { parser: 'markdown' }));
for (const [name, chart] of Object.entries(CHARTS)) writeFileSync(join(FOLDER, `${name}.svg`), svgOf(chart));
