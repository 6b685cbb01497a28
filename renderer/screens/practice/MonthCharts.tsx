import type { Lesson } from '#shared/contracts/practice.ts';
import { RUN_ON_DAYS, type CaseRow } from '#shared/domain/practice.ts';
import { formatWeight, t } from '../../text/index.ts';
import { Panel, spriteUrl } from '../../ui/index.ts';

type Measure = Exclude<keyof CaseRow, 'day'>;

const WIDTH = 280;
const HEIGHT = 100;
/** A chart's top is never lower than this, so that a handful does not look like a plague. */
const LEAST_TOP: Readonly<Record<Measure, number>> = {
  workers: 10_000,
  brood: 5000,
  storesGrams: 5000,
  mites: 1000,
  spoiled: 200,
};

const inWords = (measure: Measure, { [measure]: amount }: CaseRow): string =>
  measure === 'storesGrams'
    ? formatWeight(amount)
    : t('practice.chart.count', { count: Number(amount.toPrecision(2)) });

function Chart({ measure, rows: { treated, alone } }: { measure: Measure; rows: Lesson['rows'] }) {
  const top = 1.08 * Math.max(LEAST_TOP[measure], ...[...treated, ...alone].map((row) => row[measure]));
  const line = (rows: CaseRow[]): string =>
    rows.map((row, day) => `${(day * WIDTH) / RUN_ON_DAYS},${HEIGHT * (1 - row[measure] / top)}`).join(' ');
  const hill = treated.map((row, day) => `${(100 * day) / RUN_ON_DAYS}% ${100 * (1 - row[measure] / top)}%`);
  return (
    <Panel kind="paper" className="practice-chart" role="group" aria-label={t(`practice.chart.${measure}`)}>
      <h3>
        {t(`practice.chart.${measure}`)}
        <span className="ui-small ui-soft">{t('practice.chart.from', { amount: inWords(measure, alone[0]!) })}</span>
      </h3>
      <div className="practice-plot">
        <div
          style={{
            backgroundImage: `url(${spriteUrl(`month/${measure}`)})`,
            clipPath: `polygon(0 100%, ${hill.join()}, 100% 100%)`,
          }}
        />
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
          <path d={[1, 2, 3].map((week) => `M${(week * WIDTH) / 4} 0V${HEIGHT}`).join('')} />
          <polyline className="practice-halo" points={line(treated)} />
          <polyline className="practice-halo" points={line(alone)} />
          <polyline className="practice-yours" points={line(treated)} />
          <polyline className="practice-alone" points={line(alone)} />
        </svg>
      </div>
      <p className="ui-small">
        <span className="practice-yours">
          {t('practice.chart.yours', { amount: inWords(measure, treated.at(-1)!) })}
        </span>
        <span className="practice-alone">{t('practice.chart.alone', { amount: inWords(measure, alone.at(-1)!) })}</span>
      </p>
    </Panel>
  );
}

export function MonthCharts({ lesson: { rows, kind } }: { lesson: Lesson }) {
  const pest = kind !== 'mites' && rows.alone.some(({ spoiled }) => spoiled > 0) ? 'spoiled' : 'mites';
  return (
    <div className="practice-charts">
      {(['workers', 'brood', 'storesGrams', pest] as const).map((measure) => (
        <Chart key={measure} measure={measure} rows={rows} />
      ))}
    </div>
  );
}
