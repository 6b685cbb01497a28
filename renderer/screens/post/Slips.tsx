import type { OrderView } from '#shared/contracts/post.ts';
import { t } from '../../text/index.ts';
import { at, ItemIcon, OfferButton, Panel } from '../../ui/index.ts';

/** A slip for each order, tacked to the front of the counter. */
export function Slips({ orders }: { orders: OrderView[] }) {
  return (
    <div className="post-slips" role="group" aria-label={t('screen.post.orders')} style={at(452, 228, 226, 150)}>
      {orders.length === 0 && (
        <Panel kind="paper" className="ui-soft">
          {t('screen.post.noOrders')}
        </Panel>
      )}
      {orders.map(({ id, item, name, stage, note, offers }, i) => (
        <Panel
          key={`${id} ${stage}`}
          kind="paper"
          className={`post-slip post-${stage}`}
          role="group"
          aria-label={t(name)}
        >
          <ItemIcon look={{ item }} />
          <div>
            <h3>{t(name)}</h3>
            <p>{t(note)}</p>
          </div>
          <footer>
            {offers.map((offer, j) => (
              <OfferButton
                key={offer.command.id}
                offer={offer}
                tone={stage !== 'coming' && j === 0 ? 'honey' : 'wood'}
                autoFocus={stage !== 'coming' && i + j === 0}
              />
            ))}
          </footer>
        </Panel>
      ))}
    </div>
  );
}
