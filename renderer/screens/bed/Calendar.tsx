import { useState } from 'react';
import type { BedView } from '#shared/contracts/rest.ts';
import { dateOf, DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import { t } from '../../text/index.ts';
import { Button, OfferButton, Panel, Sign } from '../../ui/index.ts';
import { signFor } from './signs.ts';

interface CalendarProps {
  dates: BedView['dates'];
  /** The morning on which the choice being looked at would end. */
  ringed: number | undefined;
  onLook: (day: number, note: string) => void;
}

/** A month to a page. Every month is four whole weeks, and begins on a Monday. */
export function Calendar({ dates, ringed, onLook }: CalendarProps) {
  const tomorrow = dates[0]?.day ?? 0;
  const [first, setFirst] = useState(tomorrow - (tomorrow % DAYS_A_MONTH));
  const days = Array.from({ length: DAYS_A_MONTH }, (_, i) => first + i);
  const { month, year } = dateOf(first);
  const hasLater = dates.some(({ day }) => day >= first + DAYS_A_MONTH);
  return (
    <Panel kind="paper" className="bed-calendar" role="group" aria-label={t('screen.bed.calendar')}>
      <header>
        <Button
          tone="bare"
          aria-label={t('screen.bed.earlier')}
          refusal={first > tomorrow ? undefined : t('screen.bed.noEarlier')}
          onPress={() => setFirst(first - DAYS_A_MONTH)}
        >
          <Sign name="left" />
        </Button>
        <h2>{t('screen.bed.month', { month: t(`month.${month}`), year })}</h2>
        <Button
          tone="bare"
          aria-label={t('screen.bed.later')}
          refusal={hasLater ? undefined : t('screen.bed.noLater')}
          onPress={() => setFirst(first + DAYS_A_MONTH)}
        >
          <Sign name="right" />
        </Button>
      </header>
      {days.slice(0, 7).map((day) => (
        <span key={day} className="ui-soft">
          {t(`weekday.short.${dateOf(day).weekday}`)}
        </span>
      ))}
      {days.map((day) => {
        const date = dates.find((one) => one.day === day);
        if (!date) {
          return (
            <span key={day} className={`bed-date bed-closed ${day < tomorrow ? 'bed-past' : ''}`}>
              {dateOf(day).dayOfMonth}
            </span>
          );
        }
        const marks = date.marks.map((mark) => t(mark));
        return (
          <OfferButton
            key={day}
            tone="bare"
            offer={date.offer}
            className={`bed-date ${day === ringed ? 'bed-ringed' : ''}`}
            aria-label={t('screen.bed.date', { day })}
            onFocus={() => onLook(day, [t('screen.bed.wakeOn', { day }), ...marks].join(' '))}
          >
            {dateOf(day).dayOfMonth}
            {marks.length > 0 && <Sign name={signFor(date.marks.map(({ key }) => key))} />}
          </OfferButton>
        );
      })}
    </Panel>
  );
}
