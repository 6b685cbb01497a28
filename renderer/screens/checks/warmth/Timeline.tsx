import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import type { WarmthView } from '#shared/contracts/warmth.ts';
import { dateOf, DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import { useIntent } from '../../../input/index.ts';
import { t } from '../../../text/index.ts';
import { dots } from '../../../ui/Backdrop.tsx';
import { at } from '../../../ui/index.ts';
import { rowsOf } from './Section.tsx';

const CHART = { width: 504, height: 44 };
const LEAST_MONTHS = 3;

interface TimelineProps {
  view: WarmthView;
  /** The place in `view.days` of the day that is shown. */
  index: number;
  onScrub: (index: number) => void;
}

/** The winter from left to right, and the hive from floor to lid, with an ember for each day that is known. */
export function Timeline({ view, index, onScrub }: TimelineProps) {
  const last = view.days.length - 1;
  const months = Math.max(LEAST_MONTHS, Math.ceil(view.days.length / DAYS_A_MONTH));
  const step = CHART.width / (months * DAYS_A_MONTH);
  const up = (rows: number): number => Math.round(CHART.height * (1 - rows / rowsOf(view)));
  useIntent('left', () => onScrub(Math.max(0, index - 1)), { repeat: true });
  useIntent('right', () => onScrub(Math.min(last, index + 1)), { repeat: true });
  return (
    <div className="warmth-timeline" style={at(164, 316, CHART.width, CHART.height)}>
      <svg className="ui-layer warmth-marks" viewBox={`0 0 ${CHART.width} ${CHART.height}`}>
        <rect className="warmth-past" width={(last + 1) * step} height={CHART.height} />
        {view.boxes.slice(1).map((_, box) => (
          <path
            key={box}
            className="warmth-joint"
            d={`M0 ${up(rowsOf({ ...view, boxes: view.boxes.slice(0, box + 1) }))}H${CHART.width}`}
          />
        ))}
        {view.days.map(({ day, glow, made, wintering }, i) => (
          <g key={day} transform={`translate(${Math.round(i * step)})`}>
            {wintering === 'cold' && <rect className="warmth-cold" width={step} height={CHART.height} />}
            {glow && (
              <g opacity={glow.freshness}>
                <rect
                  className="warmth-doubt"
                  y={up(glow.height + glow.heightDoubt + 6)}
                  width={step}
                  height={up(0) - up(2 * glow.heightDoubt + 12)}
                />
                <rect className="warmth-ember" y={up(glow.height) - 2} width={step} height={4} />
              </g>
            )}
            {made.length > 0 && <rect className="warmth-made" x={1} y={CHART.height - 3} width={step - 2} height={3} />}
          </g>
        ))}
      </svg>
      {Array.from({ length: months }, (_, month) => (
        <span
          key={month}
          className="ui-small ui-outlined warmth-month"
          style={at(month * DAYS_A_MONTH * step, CHART.height + 2)}
        >
          {t(`month.${dateOf(view.days[0]!.day + month * DAYS_A_MONTH).month}`)}
        </span>
      ))}
      <span className="ui-small ui-outlined" style={at(4, 2)}>
        {t('warmth.chart')}
      </span>
      <Slider
        aria-label={t('warmth.timeline')}
        maxValue={Math.max(1, last)}
        value={index}
        onChange={(value) => onScrub(Math.min(last, value))}
        style={{ ...at(step / 2, 0, undefined, CHART.height), width: dots(Math.max(1, last) * step) }}
      >
        <SliderTrack className="warmth-track">
          <SliderThumb className="warmth-thumb" />
        </SliderTrack>
      </Slider>
    </div>
  );
}
