import { scaleLinear, scaleThreshold } from 'd3-scale';
import { line } from 'd3-shape';
import type { Course, HindsightView, Moment } from '#shared/contracts/hindsight.ts';
import { dateOf, DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { message } from '#shared/protocol/message.ts';
import type { Stroke } from '../book/Ink.tsx';
import { INKS, ruled, shaded, type Point } from '../book/pen.ts';
import { mostOf } from './moments.ts';

/** Where the charts lie on their sheet. */
export interface Layout {
  box: readonly [x: number, y: number, width: number, height: number];
  left: number;
  /** The top and foot of the charts of bees, stores and mites. */
  rows: readonly (readonly [top: number, foot: number])[];
}

export const INSTEAD_INK = PALETTE.water[2];
const WEATHER = { top: 16, foot: 19, pitch: 14 };

const MEASURES = [
  { id: 'bees', of: ({ bees }: Moment) => bees, least: 10_000, ink: INKS.bees },
  { id: 'stores', of: ({ storesGrams }: Moment) => storesGrams, least: 9000, ink: INKS.stores },
  { id: 'mites', of: ({ mites }: Moment) => mites, least: 1000, ink: INKS.mites },
] as const;

/** The color of a day, by its high in Celsius. */
const warmth = scaleThreshold<number, string>(
  [0, 10, 20, 28],
  [PALETTE.water[2], PALETTE.water[4], PALETTE.grass[5], PALETTE.honey[4], PALETTE.barn[4]],
);

function skyOf(days: HindsightView['weather']): string {
  const share = (...skies: string[]): number => days.filter(({ sky }) => skies.includes(sky)).length / days.length;
  if (share('snowy') >= 0.15) return 'snowy';
  if (share('rainy') >= 0.25) return 'rainy';
  return share('sunny') >= 0.45 ? 'sunny' : 'overcast';
}

/** Everything about the charts that does not move with the playhead. */
export function plotOf(
  layout: Layout,
  unitGrams: number,
  view: HindsightView,
  lastDay: number,
  was: Course,
  instead?: Course,
) {
  const { firstDay } = view;
  const { left, rows } = layout;
  const right = layout.box[2] - 12;
  const across = scaleLinear([firstDay, lastDay], [left + 1, right]).clamp(true);
  const xOf = (day: number): number => Math.round(across(day));
  const firstMonth = Math.floor(firstDay / DAYS_A_MONTH);
  const months = Array.from({ length: Math.floor(lastDay / DAYS_A_MONTH) - firstMonth + 1 }, (_, i) => {
    const day = (firstMonth + i) * DAYS_A_MONTH;
    return { month: dateOf(day).month, x: xOf(day), width: xOf(day + DAYS_A_MONTH) - xOf(day) };
  });
  const rules = months.slice(1).map(({ x }) => x);

  const charts = MEASURES.map((measure, i) => {
    const [top, foot] = rows[i]!;
    const unit = measure.id === 'stores' ? unitGrams : 1;
    const most = Math.max(measure.least, mostOf(instead ? [was, instead] : [was], measure.of)) / unit;
    const up = scaleLinear([0, most], [foot - 1, top]).nice(5);
    const pointsOf = ({ moments }: Course): Point[] =>
      moments.flatMap((moment): Point[] =>
        measure.of(moment) === null ? [] : [[across(moment.day), up(measure.of(moment)! / unit)]],
      );
    const points = pointsOf(was);
    const other = instead && line()(pointsOf(instead));
    const strokes: Stroke[] = [
      ...ruled(left, right, top, foot, rules),
      ...shaded(points, foot, measure.ink, i % 2 ? 'backHatch' : 'hatch', 1.8),
      ...(other ? [{ path: other, offset: [0, -1] as const, colour: INSTEAD_INK, weight: 1.8 }] : []),
    ];
    const sealed = was.moments.find((moment) => measure.of(moment) === null);
    const scale = message(`hindsight.scale.${measure.id}`, { amount: up.domain()[1]!, grams: up.domain()[1]! * unit });
    return { ...measure, top, foot, strokes, scale, sealedFrom: sealed ? xOf(sealed.day) : null };
  });

  const weather = view.weather.filter(({ day }) => day <= lastDay);
  const band = warmth.range().map((colour): Stroke => {
    const days = weather.flatMap(({ day, highCelsius }, i) =>
      warmth(highCelsius) === colour ? [[xOf(day) - 0.5, xOf(weather[i + 1]?.day ?? lastDay) - 0.5]] : [],
    );
    const path = days
      .map(([from, to]) => `M${from},${WEATHER.top - 0.5}H${to}V${WEATHER.foot + 0.5}H${from}Z`)
      .join('');
    return { path, colour, filled: true };
  });
  const skies = Array.from({ length: Math.floor((right - left) / WEATHER.pitch) }, (_, i) => {
    const x = left + i * WEATHER.pitch;
    const days = weather.filter(({ day }) => xOf(day) >= x && xOf(day) < x + WEATHER.pitch);
    return days.length > 0 ? [{ x: x + 2, sky: skyOf(days) }] : [];
  }).flat();

  const strokes = [...band, ...charts.flatMap((chart) => chart.strokes)];
  return { ...layout, right, firstDay, lastDay, was, instead, across, xOf, months, charts, skies, strokes };
}
export type Plot = ReturnType<typeof plotOf>;
