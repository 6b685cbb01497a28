import './stall.css';
import { useEffect, useRef } from 'react';
import { stallView, type StallView } from '#shared/contracts/craft-fair.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { formatMoney, t } from '../../text/index.ts';
import {
  at,
  Backdrop,
  ItemIcon,
  Layer,
  OfferButton,
  Panel,
  Shopkeeper,
  spriteUrl,
  TradeCorner,
} from '../../ui/index.ts';

function Sales({ stall: { sales, takenCents, customer } }: { stall: StallView }) {
  const latest = customer?.served && sales.at(-1);
  return (
    <Panel
      kind="paper"
      className="stall-sales"
      role="group"
      aria-label={t('craftFair.stall.sales')}
      style={at(232, 306, 440)}
    >
      <header>
        <p data-delighted={latest && latest.delighted}>
          {latest
            ? t(latest.delighted ? 'craftFair.stall.delighted' : 'craftFair.stall.polite', {
                count: latest.count,
                cents: latest.cents,
              })
            : t('craftFair.stall.hint')}
        </p>
        <p>{t('craftFair.stall.taken', { cents: takenCents })}</p>
      </header>
      <ul>
        {sales.map(({ person, look, count, cents, delighted }) => (
          <li
            key={person}
            data-delighted={delighted}
            aria-label={t('craftFair.stall.sale', {
              person: t(`person.${person}`),
              item: t(`item.${look.item}`),
              count,
              cents,
            })}
          >
            <ItemIcon look={look} count={count} />
            <small>{formatMoney(cents)}</small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Overlay() {
  const stall = useView(stallView);
  const [table, bell] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const { person, served } = stall?.customer ?? {};
  useEffect(() => (served ? bell : table).current?.querySelector('button')?.focus(), [person, served, bell, table]);
  if (!stall) return null;
  const { customer, waiting, wares, next, sales } = stall;
  const sale = served && sales.at(-1);
  return (
    <Backdrop label={t('craftFair.thing.keeper')}>
      <Layer picture="craft-fair/stall" />
      <div
        className="stall-queue"
        role="img"
        aria-label={t('craftFair.stall.waiting', { count: waiting.length })}
        style={at(226, 116, 480, 84)}
      >
        {waiting.map((who, place) => (
          <div key={who} style={{ ...at(place * 48, 0), zIndex: waiting.length - place }}>
            <img src={spriteUrl(`craft-fair/${who}-below`)} alt="" style={at(0, 64, 88, 44)} />
            <img src={spriteUrl(`portraits/${who}-plain`)} alt="" style={at(12, 0, 64, 64)} />
          </div>
        ))}
      </div>
      {customer && (
        <div key={customer.person} className="stall-customer">
          <Shopkeeper
            person={customer.person}
            arms={`craft-fair/${customer.person}-below`}
            x={122}
            y={200}
            room={520}
            expression={customer.expression}
            says={t(customer.says)}
          />
        </div>
      )}
      <div ref={table} className="stall-wares" data-many={wares.length > 8} style={at(228, 201, 448, 92)}>
        {wares.map(({ stack, cents, show }, i) => (
          <OfferButton
            key={i}
            tone="bare"
            className="ui-standing"
            offer={show}
            aria-label={t('screen.market.lot', { name: stack.name, count: stack.count, cents })}
            tip={t(stack.name)}
          >
            <ItemIcon look={stack.look} count={stack.count} />
            <span className="ui-tag">{formatMoney(cents)}</span>
          </OfferButton>
        ))}
      </div>
      {sale && (
        <div className="stall-sold" style={at(106, 184)}>
          <ItemIcon look={sale.look} count={sale.count} />
          <p className="ui-large ui-outlined ui-timed">{t('screen.market.gain', { cents: sale.cents })}</p>
        </div>
      )}
      <Sales stall={stall} />
      <div ref={bell} className="stall-next" style={at(46, 308, 180)}>
        <OfferButton offer={next} tone={served ? 'honey' : 'wood'} intent="batch" />
      </div>
      <TradeCorner />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
