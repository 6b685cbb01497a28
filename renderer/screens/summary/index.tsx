import './summary.css';
import { summaryView } from '#shared/contracts/rest.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { formatDay, t } from '../../text/index.ts';
import { Countryside, ItemIcon, OfferButton, Panel, Sign, SkyIcon } from '../../ui/index.ts';
import { Tally } from './Tally.tsx';

const EARLY_BEES = 7;

function Overlay() {
  const summary = useView(summaryView);
  if (!summary) return null;
  const { day, weather, news, begin } = summary;
  const dull = weather.sky === 'rainy' || weather.sky === 'overcast';
  return (
    <Countryside
      sky={dull ? 'grey' : 'dawn'}
      season={scenerySeason(dateOf(day))}
      bees={Math.round(EARLY_BEES * FLIGHT_SHARE[weather.sky])}
      label={t('screen.summary')}
    >
      {weather.sky === 'rainy' && <div className="ui-layer morning-rain" />}
      <div className="morning">
        <Panel kind="plaque" className="morning-date">
          <SkyIcon sky={weather.sky} />
          <h2 className="ui-large">{formatDay(day)}</h2>
          <p>
            {t('hud.weather', { sky: t(`sky.${weather.sky}`), highCelsius: weather.highC, lowCelsius: weather.lowC })}
          </p>
        </Panel>
        <Tally summary={summary} />
        <ul className="morning-news" aria-label={t('screen.summary.news')} tabIndex={0}>
          {news.map(({ tone, text, icon }, i) => (
            <li key={i} className="ui-panel ui-paper">
              {icon ? <ItemIcon look={icon} /> : <Sign name={tone} />}
              {t(text)}
            </li>
          ))}
        </ul>
        <OfferButton offer={begin} tone="honey" intent="advance" className="morning-begin" autoFocus />
      </div>
    </Countryside>
  );
}

export const screen: Screen = { Overlay };
