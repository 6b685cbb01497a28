import { useState } from 'react';
import type { SupplierView } from '#shared/contracts/post.ts';
import type { LiveItem, Stock } from '#shared/domain/stocks.ts';
import { formatMoney, t } from '../../text/index.ts';
import { at, Button, ItemIcon, OfferButton, spriteUrl } from '../../ui/index.ts';

export function OrderForm({ supplier: { stocks, listings } }: { supplier: SupplierView }) {
  const [wanted, setWanted] = useState<Stock>('italian');
  const [item, setItem] = useState<LiveItem>('package-bees');
  const stock = stocks.includes(wanted) ? wanted : stocks[0]!;
  const forms = listings.filter((listing) => listing.stock === stock);
  const { arrives, order } = forms.find((listing) => listing.item === item)!;
  const [reason] = order.refusals;
  return (
    <section className="post-page" style={at(254, 60, 172, 268)}>
      <h2>{t(`stock.${stock}`)}</h2>
      <div className="post-choices" role="group" aria-label={t('screen.post.stocks')}>
        {stocks.map((other) => (
          <Button
            key={other}
            tone="bare"
            className="post-stock"
            aria-label={t(`stock.${other}`)}
            aria-pressed={other === stock}
            onPress={() => setWanted(other)}
          >
            <img src={spriteUrl(`counters/stock-${other}`)} alt="" />
          </Button>
        ))}
      </div>
      <p className="post-blurb ui-soft">{t(`stock.${stock}.about`)}</p>
      <div className="post-choices" role="group" aria-label={t('screen.post.forms')}>
        {forms.map((form) => {
          const [name, cents] = [t(`post.form.${form.item}`), form.order.cost.cents ?? 0];
          return (
            <Button
              key={form.item}
              tone="bare"
              className="ui-standing post-form"
              aria-label={t('screen.post.form', { name, cents })}
              aria-pressed={form.item === item}
              tip={t(`item.${form.item}.about`)}
              onPress={() => setItem(form.item)}
            >
              <ItemIcon look={{ item: form.item }} />
              {name}
              <span className="ui-tag">{formatMoney(cents)}</span>
            </Button>
          );
        })}
      </div>
      <p className={`post-blurb ${reason ? 'post-reason' : ''}`}>{t(reason ?? arrives!)}</p>
      <OfferButton offer={order} tone="honey" />
    </section>
  );
}
