import type { PointerEvent, ReactNode } from 'react';
import type { Course } from '#shared/contracts/hindsight.ts';
import { gramsAUnit, t } from '../../text/index.ts';
import { at, spriteUrl } from '../../ui/index.ts';
import { Ink } from '../book/Ink.tsx';
import { latest, rounded } from './moments.ts';
import { INSTEAD_INK, type Plot } from './plot.ts';

/** A month narrower than this has no room for its name. */
const ROOM_FOR_A_NAME = 22;

/** A week or a day that is flagged across all three charts. */
export interface Flag {
  kind: 'chance' | 'change';
  day: number;
  lastDay?: number;
}

interface Props {
  plot: Plot;
  sheet: 'wide' | 'narrow';
  day: number;
  flags: Flag[];
  onScrub: (day: number) => void;
  /** Placed from the sheet's corner. */
  children?: ReactNode;
}

function reading({ id, of }: Plot['charts'][number], course: Course, day: number): string {
  const amount = of(latest(course.moments, day));
  if (amount === null) return t('hindsight.reading.sealed');
  return t(`hindsight.reading.${id}`, {
    count: rounded(amount),
    grams: Math.round(amount / gramsAUnit()) * gramsAUnit(),
  });
}

export function Charts({ plot, sheet, day, flags, onScrub, children }: Props) {
  const { box, left, right, charts, was, instead, xOf } = plot;
  const [top, foot] = [charts[0]!.top, charts.at(-1)!.foot];
  const scrub = ({ currentTarget, clientX, buttons, pointerId }: PointerEvent): void => {
    if (!buttons) return;
    currentTarget.setPointerCapture(pointerId);
    const { x, width } = currentTarget.getBoundingClientRect();
    onScrub(plot.across.invert(left + ((clientX - x) / width) * (right - left)));
  };
  return (
    <>
      <img src={spriteUrl(`hindsight/sheet-${sheet}`)} alt="" style={at(box[0] - 5, box[1] - 5, box[2] + 12)} />
      <Ink box={box} strokes={plot.strokes} label={t(instead ? 'hindsight.charts.both' : 'hindsight.charts')}>
        {plot.skies.map(({ x, sky }) => (
          <img key={x} src={spriteUrl(`hindsight/sky-${sky}`)} alt="" style={at(x, 4, 11)} />
        ))}
        {charts.map(({ id, scale, sealedFrom, ...chart }) => (
          <div key={id}>
            <p className="book-scale" style={at(0, chart.top - 3, left - 3)}>
              {t(scale)}
            </p>
            <p className="book-scale" style={at(0, chart.foot - 5, left - 3)}>
              0
            </p>
            {sealedFrom !== null && (
              <p
                className="hindsight-sealed"
                style={at(sealedFrom, chart.top, right - sealedFrom, chart.foot - chart.top)}
              >
                {right - sealedFrom > 3 * ROOM_FOR_A_NAME && <span>{t('hindsight.sealed')}</span>}
              </p>
            )}
          </div>
        ))}
        {plot.months.map(
          ({ month, x, width }) =>
            width >= ROOM_FOR_A_NAME && (
              <p key={x} className="book-month" style={at(x, foot + 2, width)}>
                {t(width > 60 ? `month.${month}` : `book.month.${month}`)}
              </p>
            ),
        )}
      </Ink>
      <div className="hindsight-over ui-small" style={at(...box)}>
        {flags.map(({ kind, day: from, lastDay = from }) => (
          <span
            key={kind}
            className={`hindsight-flag hindsight-${kind}`}
            style={at(xOf(from), top, Math.max(1, xOf(lastDay) - xOf(from)), foot - top)}
          >
            <img src={spriteUrl(`hindsight/pennant-${kind}`)} alt="" style={at(-1, -8, 14)} />
          </span>
        ))}
        {[was, instead].map(
          (course, i) =>
            typeof course?.diedDay === 'number' && (
              <img
                key={i}
                src={spriteUrl('books/mark-loss')}
                alt=""
                style={at(xOf(course.diedDay) - 5, charts[0]!.foot - 12, 11)}
              />
            ),
        )}
        <span className="hindsight-playhead" style={at(xOf(day), 20, 1, foot - 20)}>
          <img src={spriteUrl('hindsight/clip')} alt="" style={at(-5, -8, 11)} />
        </span>
        {charts.map((chart) => (
          <p key={chart.id} className="hindsight-reading" data-measure={chart.id} style={at(left + 3, chart.top - 9)}>
            {t(`hindsight.measure.${chart.id}`)} {reading(chart, was, day)}
            {instead && (
              <span style={{ color: INSTEAD_INK }}>
                {t('hindsight.reading.instead', { reading: reading(chart, instead, day) })}
              </span>
            )}
          </p>
        ))}
        <div
          className="hindsight-scrub"
          style={at(left, 0, right - left, foot)}
          onPointerDown={scrub}
          onPointerMove={scrub}
        />
        {children}
      </div>
    </>
  );
}
