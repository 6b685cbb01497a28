import type { StatusView } from '#shared/contracts/status.ts';
import { Focusable } from 'react-aria-components';
import { dateOf } from '#shared/domain/calendar.ts';
import { formatDay, formatMinute, t } from '../../text/index.ts';
import { Panel, Purse, SkyIcon, Tooltip } from '../../ui/index.ts';
import { SunDial } from './SunDial.tsx';

function Forecast({ status: { day, weather, flight, forecast } }: { status: StatusView }) {
  const { season, year } = dateOf(day);
  return (
    <div className="hud-forecast">
      <p className="ui-soft">{t('hud.season', { season: t(`season.${season}`), year })}</p>
      <p>{t('hud.weather', { sky: t(`sky.${weather.sky}`), highCelsius: weather.highC, lowCelsius: weather.lowC })}</p>
      <p>{t(flight)}</p>
      <ol>
        {forecast.map((next) => (
          <li key={next.day}>
            <span>{t(`weekday.short.${dateOf(next.day).weekday}`)}</span>
            <SkyIcon sky={next.weather.sky} />
            <span className="ui-small ui-soft">{t(`sky.${next.weather.sky}`)}</span>
            <span>{t('hud.high', { celsius: next.weather.highC })}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The date, the hour, the weather and the money, on one hive box. */
export function Almanac({ status }: { status: StatusView }) {
  const { day, minute, weather, cents } = status;
  return (
    <Panel kind="box" className="hud-almanac">
      <SunDial minute={minute} />
      <Panel kind="paper" className="hud-date">
        {formatDay(day)}
      </Panel>
      <Tooltip tip={<Forecast status={status} />} placement="bottom end">
        <Focusable>
          <span
            className="hud-weather"
            role="img"
            tabIndex={0}
            aria-label={t('hud.sky', { sky: t(`sky.${weather.sky}`) })}
          >
            <SkyIcon sky={weather.sky} />
          </span>
        </Focusable>
      </Tooltip>
      <time className="hud-time">{formatMinute(minute)}</time>
      <Panel kind="plaque" className="hud-money">
        <Purse cents={cents} />
      </Panel>
    </Panel>
  );
}
