import './yard-card.css';
import type { ReactNode } from 'react';
import { BEST_RATING, RATINGS, type YardView } from '#shared/contracts/yards.ts';
import { t } from '../../text/index.ts';
import { dots } from '../../ui/Backdrop.tsx';
import { Panel, Sign, spriteUrl } from '../../ui/index.ts';

/** The height of the honey under a month's flower, for a good flow. */
const FLOW_DOTS = 40;

function Blooms({ months }: Pick<YardView, 'months'>) {
  return (
    <ol className="yard-blooms">
      {months.map(({ month, flow, flowers: [first, second] }) => {
        const label = t('yards.month', {
          month: t(`month.${month}`),
          first: t(`plant.${first}`),
          second: t(`plant.${second}`),
        });
        return (
          <li key={month} aria-label={label}>
            <img src={spriteUrl(`honey/bloom/${first}`)} alt="" />
            <span className="yard-flow" style={{ height: dots(Math.ceil(flow * FLOW_DOTS)) }} />
            <span className="ui-small">{t('yards.monthShort', { month })}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** What a site has to offer, and how much of it is spoken for. Its children are what can be done about it. */
export function YardCard({ yard, children }: { yard: YardView; children: ReactNode }) {
  const { site, shut, stands, months, sharePercent, ratings } = yard;
  const taken = stands.filter((hive) => hive !== null).length;
  return (
    <Panel kind="paper" className="county-card yard-card" role="group" aria-label={t('yards.card')} aria-live="polite">
      <h3 className="ui-panel ui-plaque">{t(`yard.${site}`)}</h3>
      <div className="yard-stands" role="img" aria-label={t('yards.stands', { hives: taken, stands: stands.length })}>
        {stands.map((hive, i) => (
          <img key={i} src={spriteUrl(hive ? 'yards/hive' : 'yards/stand')} alt="" />
        ))}
      </div>
      {shut ? (
        <p className="county-shut ui-small">
          <Sign name="lock" /> {t(shut)}
        </p>
      ) : (
        <p className="ui-soft ui-small">{t('yards.share', { percent: sharePercent })}</p>
      )}
      <Blooms months={months} />
      <p className="ui-small">{t(`yard.${site}.about`)}</p>
      <dl className="yard-ratings">
        {RATINGS.map((rating) => (
          <div key={rating}>
            <dt>{t(`yards.rating.${rating}`)}</dt>
            <dd>
              <span className="app-unseen">{t('yards.rated', { rating: ratings[rating], best: BEST_RATING })}</span>
              {Array.from({ length: BEST_RATING }, (_, i) => (
                <img key={i} src={spriteUrl(`yards/${rating}`)} alt="" data-lacking={i >= ratings[rating]} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <footer>{children}</footer>
    </Panel>
  );
}
