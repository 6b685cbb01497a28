import type { LotView } from '#shared/contracts/trade.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, OfferButton, Panel, Sign } from '../../ui/index.ts';

/** What Frank makes of a lot, how he comes to its price, and the sale. */
export function Receipt({ lot: { stack, measured, pricing, unitCents, sellOne, sellAll } }: { lot: LotView }) {
  return (
    <Panel kind="paper" className="market-receipt" role="group" aria-label={t('screen.market.receipt')}>
      <header>
        <h2>{t(stack.name)}</h2>
        {measured && (
          <p>
            <Sign name="drop" />
            {t('screen.market.moisture', { moisturePercent: measured.moisturePercent })}
            <span className={`ui-tag market-grade market-${measured.grade}`}>{t(`grade.${measured.grade}`)}</span>
          </p>
        )}
      </header>
      <ItemIcon look={{ ...stack.look, grade: measured?.grade }} />
      <ul>
        {pricing.map((line) => (
          <li key={line.key} className="ui-soft">
            {t(line)}
          </li>
        ))}
        <li className="market-total">{t('screen.market.total', { cents: unitCents })}</li>
      </ul>
      <div className="market-sell">
        <OfferButton offer={sellOne} autoFocus />
        {sellAll && <OfferButton offer={sellAll} tone="honey" />}
      </div>
    </Panel>
  );
}
