import type { WareView } from '#shared/contracts/trade.ts';
import { t } from '../../text/index.ts';
import { at, ItemIcon, OfferButton, Panel } from '../../ui/index.ts';

/** The chosen ware, set down on the mat, and its ticket. */
export function Counter({ ware }: { ware: WareView | undefined }) {
  if (!ware) {
    return (
      <Panel kind="paper" className="ui-soft" style={at(438, 246, 234)}>
        {t('screen.shop.choose')}
      </Panel>
    );
  }
  const { look, name, count, about, owned, buy } = ware;
  return (
    <>
      <div key={`${look.item} ${owned}`} className="shop-mat" style={at(558, 193)}>
        <ItemIcon look={look} />
      </div>
      <Panel
        kind="paper"
        className="shop-ticket"
        role="group"
        aria-label={t('screen.shop.counter')}
        style={at(432, 243, 242)}
      >
        <h2>{t('bag.stack', { name, count })}</h2>
        <p className="ui-soft">{t(about)}</p>
        {buy.refusals[0] && <p className="shop-reason">{t(buy.refusals[0])}</p>}
        <footer>
          <span className="ui-soft">{t('screen.shop.owned', { owned })}</span>
          <OfferButton key={look.item} offer={buy} tone="honey" autoFocus />
        </footer>
      </Panel>
    </>
  );
}
