import type { BedView } from '#shared/contracts/rest.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { t } from '../../text/index.ts';
import { OfferButton, Panel, Sign } from '../../ui/index.ts';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

interface CalendarProps {
  dates: BedView['dates'];
  /** The morning on which the choice being looked at would end. */
  ringed: number | undefined;
  onLook: (day: number, note: string) => void;
}

export function Calendar({ dates, ringed, onLook }: CalendarProps) {
  const months = [...new Set(dates.map(({ day }) => t(`month.${dateOf(day).month}`)))];
  const firstMonth = dates[0] && dateOf(dates[0].day).month;
  return (
    <Panel kind="paper" className="bed-calendar" role="group" aria-label={t('screen.bed.calendar')}>
      <h2>{months.join(' · ')}</h2>
      {WEEK.map((day) => (
        <span key={day} className="ui-small ui-soft">
          {t(`weekday.short.${dateOf(day).weekday}`)}
        </span>
      ))}
      {dates.map(({ day, marks, offer }) => (
        <OfferButton
          key={day}
          tone="bare"
          offer={offer}
          className={`bed-date ${day === ringed ? 'bed-ringed' : ''} ${dateOf(day).month === firstMonth ? '' : 'bed-next-month'}`}
          style={{ gridColumn: (day % WEEK.length) + 1 }}
          aria-label={t('screen.bed.date', { day })}
          onFocus={() => onLook(day, [t('screen.bed.wakeOn', { day }), ...marks.map((mark) => t(mark))].join(' · '))}
        >
          {dateOf(day).dayOfMonth}
          {marks.length > 0 && <Sign name="flag" />}
        </OfferButton>
      ))}
    </Panel>
  );
}
