import type { StatusView } from '#shared/contracts/status.ts';
import { Focusable } from 'react-aria-components';
import { dateOf } from '#shared/domain/calendar.ts';
import { skyLook } from '#shared/domain/weather.ts';
import { formatDay, formatMinute, t } from '../../text/index.ts';
import { Button, KeyCap, Panel, Purse, SkyIcon, Tooltip, uiSprite } from '../../ui/index.ts';
import { isNight } from '../../world/light/daylight.ts';
import { InBloom } from './InBloom.tsx';
import { SunDial } from './SunDial.tsx';

function Forecast({ status: { weather, flight, forecast } }: { status: StatusView }) {
  return (
    <div className="hud-forecast">
      <p>
        {t('hud.weather', { sky: t(`sky.${skyLook(weather)}`), highCelsius: weather.highC, lowCelsius: weather.lowC })}
      </p>
      <p>{t(flight)}</p>
      <ol>
        {forecast.map((next) => (
          <li key={next.day}>
            <span>{t(`weekday.short.${dateOf(next.day).weekday}`)}</span>
            <SkyIcon sky={skyLook(next.weather)} />
            <span className="ui-small ui-soft">{t(`sky.${skyLook(next.weather)}`)}</span>
            <span>{t('hud.high', { celsius: next.weather.highC })}</span>
          </li>
        ))}
      </ol>
      <InBloom />
    </div>
  );
}

/** The date, the hour, the weather and the money, on one hive box. */
export function Almanac({ status, onWait }: { status: StatusView; onWait: () => void }) {
  const { day, minute, weather, cents } = status;
  const { season, year, month } = dateOf(day);
  const night = isNight(month, minute);
  return (
    <Panel kind="box" className="hud-almanac" data-about="explain.clock">
      <SunDial minute={minute} night={night} />
      <Panel kind="paper" className="hud-date" data-about="explain.date">
        <p>{formatDay(day)}</p>
        <p className="ui-soft">{t('hud.season', { season: t(`season.${season}`), year })}</p>
      </Panel>
      <Tooltip tip={<Forecast status={status} />} placement="bottom end">
        <Focusable>
          <span
            className="hud-weather"
            role="img"
            tabIndex={0}
            aria-label={t('hud.sky', { sky: t(`sky.${skyLook(weather)}`) })}
          >
            {night && skyLook(weather) === 'sunny' ? (
              <img className="ui-sky" src={uiSprite('symbol-moon')} alt="" />
            ) : (
              <SkyIcon sky={skyLook(weather)} />
            )}
            <span className="ui-small hud-extreme">{t(night ? 'hud.extreme.low' : 'hud.extreme.high')}</span>
            <span>{t('hud.high', { celsius: night ? weather.lowC : weather.highC })}</span>
          </span>
        </Focusable>
      </Tooltip>
      <div className="hud-time">
        <time>{formatMinute(minute)}</time>
        <Button
          tone="bare"
          intent="wait"
          aria-label={t('wait.title')}
          tip={t('wait.title')}
          onPress={onWait}
          preventFocusOnPress
        >
          <KeyCap intent="wait" />
        </Button>
      </div>
      <Panel kind="plaque" className="hud-money">
        <Purse cents={cents} />
      </Panel>
    </Panel>
  );
}
