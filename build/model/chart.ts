import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import { PALETTE } from '#shared/domain/palette.ts';

export interface Series {
  label: string;
  colour: string;
  /** For each day, the 10th, 50th and 90th percentiles over the seeds. */
  days: (readonly [number, number, number])[];
}

/** Where field figures say the median should pass. */
export interface Target {
  label: string;
  days: readonly [number, number];
  values: readonly [number, number];
}

export interface Chart {
  title: string;
  dates: { day: number; label: string }[];
  series: Series[];
  targets: Target[];
}

const [WIDTH, HEIGHT] = [860, 320];
const PLOT = { left: 64, right: WIDTH - 20, top: 48, bottom: HEIGHT - 30 };
const INK = PALETTE.shadow[1];

const text = (x: number, y: number, words: string, more = ''): string =>
  `<text x="${Math.round(x)}" y="${Math.round(y)}" ${more}>${words}</text>`;

export function svgOf({ title, dates, series, targets }: Chart): string {
  const lastDay = Math.max(...series.map(({ days }) => days.length - 1));
  const top = Math.max(
    ...series.flatMap(({ days }) => days.map((day) => day[2])),
    ...targets.map(({ values }) => values[1]),
  );
  const x = scaleLinear([0, lastDay], [PLOT.left, PLOT.right]);
  const y = scaleLinear([0, top], [PLOT.bottom, PLOT.top]).nice(5);
  type Day = Series['days'][number];
  const spread = area<Day>(
    (_, day) => x(day),
    (day) => y(day[0]),
    (day) => y(day[2]),
  ).digits(0);
  const middle = line<Day>(
    (_, day) => x(day),
    (day) => y(day[1]),
  ).digits(1);
  const parts = [
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${PALETTE.wax[7]}"/>`,
    text(PLOT.left, 26, title, 'font-size="16" font-weight="bold"'),
    ...y
      .ticks(5)
      .flatMap((value) => [
        `<path d="M${PLOT.left},${Math.round(y(value))}H${PLOT.right}" stroke="${PALETTE.white[4]}"/>`,
        text(PLOT.left - 8, y(value) + 4, value.toLocaleString('en-US'), 'text-anchor="end"'),
      ]),
    ...dates.map(({ day, label }) => text(x(day), PLOT.bottom + 18, label, 'text-anchor="middle"')),
    ...targets.flatMap(({ label, days: [from, to], values: [low, high] }) => [
      `<path d="M${Math.round(x(from))},${Math.round(y(low))}H${Math.round(x(to))}V${Math.round(y(high))}H${Math.round(x(from))}Z" fill="${PALETTE.grass[4]}" fill-opacity="0.2" stroke="${PALETTE.grass[2]}"/>`,
      text(x((from + to) / 2), y(high) - 5, label, `text-anchor="middle" fill="${PALETTE.grass[1]}"`),
    ]),
    ...series.flatMap(({ label, colour, days }, i) => [
      `<path d="${spread(days)}" fill="${colour}" fill-opacity="0.18"/>`,
      `<path d="${middle(days)}" fill="none" stroke="${colour}" stroke-width="2"/>`,
      text(
        PLOT.right - 130 * (series.length - 1 - i),
        26,
        label,
        `text-anchor="end" font-weight="bold" fill="${colour}"`,
      ),
    ]),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}" font-family="sans-serif" font-size="12" fill="${INK}">\n${parts.join('\n')}\n</svg>\n`;
}
