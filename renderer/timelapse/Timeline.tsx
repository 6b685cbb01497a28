import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import type { Reel } from '#shared/contracts/timelapse.ts';
import { dateOf, DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import { formatDay, t } from '../text/index.ts';
import { Sign } from '../ui/index.ts';

/** A month with less of the track than this has no room for its name. */
const NAMED_SHARE = 0.12;

/** The reel's days along the calendar, with a notch for each Monday and a flag for each visit. */
export function Timeline({ reel, day, onDay }: { reel: Reel; day: number; onDay: (day: number) => void }) {
  const { firstDay, faces, visits } = reel;
  const span = Math.max(1, faces.length - 1);
  const lastDay = firstDay + faces.length - 1;
  const along = (to: number): string => `${100 - (100 * (lastDay - to)) / span}%`;
  const days = faces.map((_, i) => firstDay + i);
  const months = days.filter(
    (start) =>
      (start === firstDay || start % DAYS_A_MONTH === 0) &&
      Math.min(lastDay - start, DAYS_A_MONTH - (start % DAYS_A_MONTH)) / span >= NAMED_SHARE,
  );
  return (
    <Slider
      className="lapse-timeline"
      aria-label={t('lapse.day')}
      minValue={lastDay - span}
      maxValue={lastDay}
      value={day}
      onChange={onDay}
    >
      <SliderTrack className="lapse-track">
        <div className="ui-meter">
          <div className="ui-meter-fill" style={{ width: along(day) }} />
        </div>
        {days
          .filter((monday) => monday % 7 === 0)
          .map((monday) => (
            <i key={monday} data-month={monday % DAYS_A_MONTH === 0} style={{ left: along(monday) }} />
          ))}
        {months.map((start) => (
          <span key={start} className="lapse-month" style={{ left: along(start) }}>
            {t(`month.${dateOf(start).month}`)}
          </span>
        ))}
        {visits.map((visit) => (
          <span key={visit} className="lapse-visit" style={{ left: along(visit) }}>
            <Sign name="flag" label={t('lapse.visited', { day: visit })} />
          </span>
        ))}
        <SliderThumb
          className="lapse-thumb"
          ref={(thumb) => thumb?.querySelector('input')?.setAttribute('aria-valuetext', formatDay(day))}
        />
      </SliderTrack>
    </Slider>
  );
}
