import { scaleLinear } from 'd3-scale';
import { symbol, symbolCircle } from 'd3-shape';
import type { BookEntry, HivePage } from '#shared/contracts/book.ts';
import { DAYS_A_MONTH, DAYS_A_YEAR, MONTHS } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { formatWeight, gramsAUnit, t } from '../../text/index.ts';
import { at, spriteUrl } from '../../ui/index.ts';
import { Ink, type Stroke } from './Ink.tsx';
import { column, INKS, ruled, shaded, type Point } from './pen.ts';

const [LEFT, RIGHT] = [28, 256];
const across = scaleLinear([0, DAYS_A_YEAR], [LEFT + 3, RIGHT]);
const xOf = (day: number): number => Math.round(across(day % DAYS_A_YEAR));

/** The rows of each chart's top and foot. */
const COMB = [14, 76];
const HEFT = [94, 134];
const HONEY = [152, 178];
const ACTS = 182;
const MARK = 9;

/** The last reading of each day. */
const readings = (entries: BookEntry[], value: (entry: BookEntry) => number | undefined): Point[] => [
  ...new Map(entries.flatMap((entry): Point[] => (value(entry) === undefined ? [] : [[entry.day, value(entry)!]]))),
];

/** The readings of `roughDays` were judged by eye, and are drawn as rings and not as dots. */
function series(
  days: Point[],
  up: (value: number) => number,
  colour: string,
  nib: Stroke['nib'],
  roughDays: number[] = [],
): Stroke[] {
  const points = days.map(([day, value]): Point => [xOf(day), Math.round(up(value))]);
  const [dot, hole] = [symbol(symbolCircle, 18)(), symbol(symbolCircle, 8)()];
  return [
    ...shaded(points, up(0), colour, nib),
    ...points.flatMap((offset, i) => [
      { path: dot, offset, colour, filled: true },
      ...(roughDays.includes(days[i]![0]) ? [{ path: hole, offset, colour: INKS.paper, filled: true }] : []),
    ]),
  ];
}

const axes = ([top = 0, foot = 0]: number[]): Stroke[] =>
  ruled(LEFT, RIGHT, top, foot, MONTHS.map((_, i) => xOf(i * DAYS_A_MONTH)).slice(1));

/** A scale in grams whose top is a round number of pounds or kilograms. */
function weighing([top = 0, foot = 0]: number[], points: Point[], leastGrams: number) {
  const step = 10 * gramsAUnit();
  const most = Math.max(leastGrams, ...points.map(([, grams]) => grams));
  return scaleLinear([0, Math.ceil(most / step) * step], [foot, top]);
}

/** The player's acts in two rows. One that would land on another is left to the entries. */
function marksOf(entries: BookEntry[]) {
  const ends = [-Infinity, -Infinity];
  return entries.flatMap(({ day, kind }) => {
    const row = ends.findIndex((end) => end <= xOf(day));
    if (row < 0 || ['inspection', 'check', 'news', 'honey'].includes(kind)) return [];
    ends[row] = xOf(day) + MARK;
    return [{ kind, x: xOf(day) - 5, y: ACTS + 9 + row * 10 }];
  });
}

export function YearCharts({ page: { entries, honeyGrams }, today }: { page: HivePage; today: number | null }) {
  const looks = entries.flatMap(({ seen }) => seen ?? []);
  const rough = looks.every(({ step }) => step > 5);
  const roughDays = entries.flatMap(({ day, seen }) => (seen && seen.step > 5 ? day : []));
  const most = looks.some(({ brood, stores }) => Math.max(brood, stores) > 75) ? 100 : 75;
  const comb = scaleLinear([0, most], COMB.toReversed());
  const hefts = readings(entries, ({ kind, grams }) => (kind === 'check' ? grams : undefined));
  const taken = (day: number): number =>
    sumOf(entries, (one) => (one.day === day && one.kind === 'honey' ? (one.grams ?? 0) : 0));
  const crops = readings(entries, ({ kind, day }) => (kind === 'honey' ? taken(day) : undefined));
  const [heft, honey] = [weighing(HEFT, hefts, 27_000), weighing(HONEY, crops, 13_000)];
  const strokes: Stroke[] = [
    ...[COMB, HEFT, HONEY].flatMap(axes),
    {
      path: today === null ? null : [COMB, HEFT, HONEY].map(([top, foot]) => `M${xOf(today)},${top}V${foot}`).join(''),
      colour: INKS.income,
      nib: 'hatch',
    },
    ...series(
      readings(entries, ({ seen }) => seen?.stores),
      // A hair higher, so that it is not lost behind the brood when the two were judged alike.
      (percent) => comb(percent) - (percent > 0 ? 2 : 0),
      INKS.stores,
      'hatch',
      roughDays,
    ),
    ...series(
      readings(entries, ({ seen }) => seen?.brood),
      comb,
      INKS.brood,
      'backHatch',
      roughDays,
    ),
    ...series(hefts, heft, INKS.heft, 'hatch'),
    ...crops.flatMap(([day, grams]) => column(xOf(day), 2, honey(grams), honey(0), INKS.honey, INKS.rule)),
  ];
  const charts = [
    {
      rows: COMB,
      scale: rough
        ? [t('book.chart.lots'), t('book.chart.some'), t('book.chart.none')]
        : [most, 0].map((percent) => t('book.chart.percent', { percent })),
      hint: looks.length === 0 && 'book.chart.noLooks',
    },
    {
      rows: HEFT,
      scale: heft.domain().toReversed().map(formatWeight),
      hint: hefts.length === 0 && 'book.chart.noHefts',
    },
    {
      rows: HONEY,
      scale: honey.domain().toReversed().map(formatWeight),
      hint: crops.length === 0 && 'book.chart.noHoney',
    },
  ];
  return (
    <Ink
      box={[84, 128, 260, 214]}
      strokes={strokes}
      label={t('book.chart', { looks: looks.length, grams: honeyGrams })}
    >
      <p style={at(LEFT, 2)}>
        <span data-nib="backHatch" style={{ color: INKS.brood }}>
          {t('book.chart.brood')}
        </span>{' '}
        <span className="book-amber" data-nib="hatch">
          {t('book.chart.stores')}
        </span>{' '}
        {t(rough ? 'book.chart.byEye' : 'book.chart.counted')}
      </p>
      <p style={{ ...at(LEFT, HEFT[0]! - 12), color: INKS.heft }}>{t('book.chart.heft')}</p>
      <p style={at(LEFT, HONEY[0]! - 12)}>{t('book.chart.honey', { grams: honeyGrams })}</p>
      {charts.map(({ rows: [top = 0, foot = 0], ...chart }) => (
        <div key={top}>
          {chart.scale.map((label, i, { length }) => (
            <p
              key={label}
              className="book-scale"
              style={at(-2, Math.round(top - 3 + ((foot - top - 4) * i) / (length - 1)), LEFT - 1)}
            >
              {label}
            </p>
          ))}
          {chart.hint && (
            <p className="book-hint" style={at(LEFT, top, RIGHT - LEFT, foot - top)}>
              <span>{t(chart.hint)}</span>
            </p>
          )}
        </div>
      ))}
      {MONTHS.map((month, i) => (
        <p key={month} className="book-month" style={at(xOf(i * DAYS_A_MONTH), ACTS - 1, 28)}>
          {t(`book.month.${month}`)}
        </p>
      ))}
      {marksOf(entries).map(({ kind, x, y }) => (
        <img key={`${x} ${y}`} src={spriteUrl(`books/mark-${kind}`)} alt="" style={at(x, y, 11, 11)} />
      ))}
    </Ink>
  );
}
