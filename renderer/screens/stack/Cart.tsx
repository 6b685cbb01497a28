import { useRef, useState } from 'react';
import type { HiveStackView } from '#shared/contracts/hives.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { SLOT_INTENTS, useIntent } from '../../input/index.ts';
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
  const decks = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...decks.current!.querySelectorAll('button')];
  const focused = (): number => buttons().findIndex((button) => button.matches(':focus'));
  useIntent('left', () =>
    buttons()
      .at(Math.max(0, focused()) - 1)
      ?.focus(),
  );
  useIntent('right', () => buttons()[(focused() + 1) % goods.length]?.focus());
  useIntent('use', () => buttons()[goods.findIndex(({ look }) => look.item === pointedAt)]?.click());
  return (
    <div ref={decks}>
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
            const point = (on: boolean): void => pointAt((item) => (on ? look.item : item === look.item ? null : item));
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
      <Panel kind="plaque" aria-hidden className="stack-slate" style={pinnedAt(CART.x + 120, CART.y + 14)}>
        {shown ? (
          <>
            <KeyCap intent="use" /> {t(shown.label)} <CostTag cost={shown.cost} />
          </>
        ) : (
          <>
            <KeyCap intent="left" /> {t('stack.cartHint')} <KeyCap intent="right" />
          </>
        )}
      </Panel>
    </div>
  );
}
