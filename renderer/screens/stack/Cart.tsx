import { useState } from 'react';
import type { HiveStackView } from '#shared/contracts/hives.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { SLOT_INTENTS } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { CostTag, ItemIcon, KeyCap, OfferButton, Panel } from '../../ui/index.ts';
import { CART } from './layout.ts';
import { showCare } from './store.ts';

const DECK_HEIGHT = 40;

/** Woodenware rides on the cart's upper deck, and whatever goes in to the bees on the lower. */
export function Cart({ add, care }: Pick<HiveStackView, 'add' | 'care'>) {
  const [pointedAt, pointAt] = useState<string | null>(null);
  const goods = [...add, ...care];
  const shown = goods.find(({ look }) => look.item === pointedAt)?.offer;
  return (
    <>
      {[add, care].map((deck, level) => (
        <div
          key={level}
          role="group"
          aria-label={t(deck === add ? 'stack.woodenware' : 'stack.care')}
          className="stack-deck"
          style={pinnedAt(CART.x + CART.inset, CART.y + CART.decks[level]! + 3 - DECK_HEIGHT, CART.width, DECK_HEIGHT)}
        >
          {deck.map((entry) => {
            const { look, count, offer } = entry;
            const intent = SLOT_INTENTS[goods.indexOf(entry)];
            const point = (on: boolean): void => pointAt(on ? look.item : null);
            return (
              <OfferButton
                key={look.item}
                offer={offer}
                tone="bare"
                intent={intent}
                aria-label={t(offer.label)}
                className={count > 0 ? 'stack-goods' : 'stack-goods stack-lacking'}
                onHoverChange={point}
                onFocusChange={point}
                onSent={({ ok }) => ok && deck === care && showCare(look.item)}
              >
                <ItemIcon look={look} count={count} />
                {intent && <KeyCap intent={intent} />}
              </OfferButton>
            );
          })}
        </div>
      ))}
      <Panel kind="plaque" aria-hidden className="stack-slate" style={pinnedAt(CART.x + 120, CART.y - 4)}>
        {t(shown?.label ?? 'stack.cartHint')} {shown && <CostTag cost={shown.cost} />}
      </Panel>
    </>
  );
}
