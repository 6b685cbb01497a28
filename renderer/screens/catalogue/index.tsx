import './catalogue.css';
import { useState } from 'react';
import { catalogueView, type CatalogueView, type ListingView } from '#shared/contracts/catalogue.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, ItemIcon, Layer, OfferButton, spriteUrl, TradeCorner } from '../../ui/index.ts';

const PAGES = ['seeds', 'trees'] as const;

function Listing({ listing: { item, name, about, facts, order } }: { listing: ListingView }) {
  return (
    <section className="ui-lettered catalogue-listing" aria-label={t(name)} style={at(376, 56, 258, 136)}>
      <header>
        <ItemIcon look={{ item }} />
        <div>
          <h2>{t(name)}</h2>
          <p className="ui-soft">{t(about)}</p>
        </div>
      </header>
      <div>
        {facts.map((fact) => (
          <p key={fact.key}>{t(fact)}</p>
        ))}
      </div>
      <div className="ui-row">
        {order.map((offer, i) => (
          <OfferButton key={i} offer={offer} tone={i === 0 ? 'honey' : 'wood'} />
        ))}
      </div>
    </section>
  );
}

function OrderForm({ ordered, totalCents, arrivesDay }: CatalogueView) {
  return (
    <section className="ui-lettered catalogue-form" aria-label={t('catalogue.form')} style={at(376, 198, 258, 128)}>
      <h3>{t('catalogue.form')}</h3>
      <ul>
        {ordered.length === 0 && <li className="ui-soft">{t('catalogue.form.empty')}</li>}
        {ordered.map(({ item, name, count, cents, cancel }) => (
          <li key={item}>
            <OfferButton offer={cancel} tone="bare" aria-label={t(cancel.label)} tip={t(cancel.label)}>
              <span>{t(name)}</span>
              <span>{t('catalogue.form.line', { count, lineCents: cents })}</span>
            </OfferButton>
          </li>
        ))}
      </ul>
      <footer>
        <span>{t('catalogue.form.arrives', { arrivesDay })}</span>
        <span>{t('catalogue.form.total', { totalCents })}</span>
      </footer>
    </section>
  );
}

function Overlay() {
  const catalogue = useView(catalogueView);
  const [chosen, choose] = useState(0);
  if (!catalogue) return null;
  const { listings } = catalogue;
  const listing = listings[chosen]!;
  return (
    <Backdrop label={t('screen.catalogue')}>
      <Layer picture="catalogue/desk" />
      <div className="catalogue-tabs" role="group" aria-label={t('catalogue.pages')} style={at(84, 24, 262, 26)}>
        {PAGES.map((page) => (
          <Button
            key={page}
            tone={page === listing.page ? 'honey' : 'wood'}
            aria-pressed={page === listing.page}
            onPress={() => choose(listings.findIndex((other) => other.page === page))}
          >
            {t(`catalogue.page.${page}`)}
          </Button>
        ))}
      </div>
      <section className="catalogue-page" style={at(80, 56, 272, 288)}>
        <h2 className="ui-large">{t('catalogue.firm')}</h2>
        <div className="catalogue-plates" data-page={listing.page}>
          {listings.map(
            ({ item, page, plate, name }, i) =>
              page === listing.page && (
                <Button key={item} tone="bare" aria-pressed={i === chosen} onPress={() => choose(i)}>
                  <img src={spriteUrl(`catalogue/${plate}`)} alt="" />
                  <span className="ui-small">{t(name)}</span>
                </Button>
              ),
          )}
        </div>
        <img className="catalogue-border" src={spriteUrl('books/border')} alt="" />
        <p className="ui-small ui-soft">{t(`catalogue.blurb.${listing.page}`)}</p>
      </section>
      <Listing listing={listing} />
      <OrderForm {...catalogue} />
      <TradeCorner />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
