import './resting.css';
import { restingView } from '#shared/contracts/rest.ts';
import { statusView } from '#shared/contracts/status.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Countryside, Meter, OfferButton, Panel } from '../../ui/index.ts';

function Overlay() {
  const resting = useView(restingView);
  const snowCm = useView(statusView)?.snowCm ?? 0;
  if (!resting) return null;
  const { fromDay, day, untilDay, stop } = resting;
  const { month, dayOfMonth, weekday } = dateOf(day);
  const [done, nights] = [day - fromDay, untilDay - fromDay];
  return (
    <Countryside
      scenery={{ sky: 'night', season: scenerySeason(dateOf(day), snowCm), raining: false }}
      label={t('screen.resting')}
    >
      <span className="resting-snore ui-outlined" style={at(170, 232)} aria-hidden>
        {t('screen.nap')}
      </span>
      <div className="resting">
        <Panel kind="paper" className="resting-leaf">
          <h2>{t(`month.${month}`)}</h2>
          <p key={day} className="ui-large">
            {dayOfMonth}
          </p>
          <p className="ui-soft">{t(`weekday.${weekday}`)}</p>
        </Panel>
        {nights === 1 ? (
          <Panel kind="box">
            <p>{t('screen.resting.night')}</p>
          </Panel>
        ) : (
          <>
            <Panel kind="box">
              <p>{t('screen.resting.until', { day: untilDay })}</p>
              <Meter
                label={t('screen.resting')}
                value={done}
                max={nights}
                valueText={t('screen.resting.progress', { done, nights })}
              />
            </Panel>
            <OfferButton offer={stop} intent="back" />
          </>
        )}
      </div>
    </Countryside>
  );
}

export const screen: Screen = { Overlay };
