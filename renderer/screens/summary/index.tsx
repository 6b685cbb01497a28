import './summary.css';
import { summaryView } from '#shared/contracts/rest.ts';
import { statusView } from '#shared/contracts/status.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { FLIGHT_SHARE, skyLook } from '#shared/domain/weather.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { formatDay, formatList, t } from '../../text/index.ts';
import { Countryside, ItemIcon, OfferButton, Panel, sceneryAt, Sign, SkyIcon } from '../../ui/index.ts';
import { inReadingOrder } from './reading-order.ts';
import { Tally } from './Tally.tsx';

const EARLY_BEES = 3;

function Overlay() {
  const summary = useView(summaryView);
  const status = useView(statusView);
  if (!summary || !status) return null;
  const { day, fromDay, weather, hives, news, begin } = summary;
  const { year } = dateOf(day);
  const scenery = sceneryAt(status);
  return (
    <Countryside
      scenery={scenery}
      hives={hives}
      bees={scenery.sky === 'night' ? 0 : Math.round(EARLY_BEES * FLIGHT_SHARE[weather.sky])}
      label={t('screen.summary')}
    >
      <div className="morning">
        <Panel kind="plaque" className="morning-date">
          <SkyIcon sky={skyLook(weather)} />
          <h2 className="ui-large">
            {year > dateOf(fromDay).year ? t('screen.summary.newYear', { day, year }) : formatDay(day)}
          </h2>
          <p>
            {t('screen.summary.forecast', {
              sky: t(`sky.${skyLook(weather)}`),
              highCelsius: weather.highC,
              lowCelsius: weather.lowC,
            })}
          </p>
        </Panel>
        <Tally summary={summary} />
        <ul className="morning-news" aria-label={t('screen.summary.news')} tabIndex={0}>
          {inReadingOrder(news, day).map(({ tone, text, icon, day: came, also }, i) => (
            <li key={i} className="ui-panel ui-paper">
              {icon ? <ItemIcon look={icon} /> : <Sign name={tone} />}
              <span>
                {day - came > 1 && <span className="ui-soft">{t('screen.summary.ago', { days: day - came })} </span>}
                {t(text)}
                {also.length > 0 && ` ${t('screen.summary.also', { hives: formatList(also.map((hive) => t(hive))) })}`}
              </span>
            </li>
          ))}
        </ul>
        <OfferButton offer={begin} tone="honey" intent="advance" className="morning-begin" autoFocus />
      </div>
    </Countryside>
  );
}

export const screen: Screen = { Overlay };
