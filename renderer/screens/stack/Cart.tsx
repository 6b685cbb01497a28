import { useRef, useState } from 'react';
import { feedHive, type HiveStackView } from '#shared/contracts/hives.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { SLOT_INTENTS, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, CostTag, ItemIcon, KeyCap, OfferButton, Panel } from '../../ui/index.ts';
import { FeedPicker } from './FeedPicker.tsx';
import { CART } from './layout.ts';
import { showCare } from './store.ts';

const DECK_HEIGHT = 40;

/** Woodenware rides on the cart's upper deck, and whatever goes in to the bees on the lower. */
export function Cart({ add, care, feeds }: Pick<HiveStackView, 'add' | 'care' | 'feeds'>) {
  const [feeding, setFeeding] = useState(false);
  const feed = care.find(({ offer }) => offer.command.id === feedHive.id)!.offer;
  const [pointedAt, pointAt] = useState<string | null>(null);
  const goods = [...add, ...care];
  // Whatever has been on the cart keeps its place and its key until the visit ends.
  const [places, setPlaces] = useState<{ look: HiveStackView['add'][number]['look']; level: number }[]>([]);
  const arrivals = [add, care]
    .flatMap((deck, level) => deck.map(({ look }) => ({ look, level })))
    .filter(({ look }) => !places.some((place) => place.look.item === look.item));
  if (arrivals.length > 0) setPlaces([...places, ...arrivals]);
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
  useIntent('use', () =>
    buttons()
      .find((button) => button.dataset.item === pointedAt)
      ?.click(),
  );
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
          {places.map((place, slot) => {
            if (place.level !== level) return null;
            const entry = deck.find(({ look }) => look.item === place.look.item);
            if (!entry)
              return (
                <span key={place.look.item} className="stack-goods stack-gone">
                  <ItemIcon look={place.look} />
                </span>
              );
            const { look, count, offer } = entry;
            const intent = SLOT_INTENTS[slot];
            const point = (on: boolean): void => pointAt((item) => (on ? look.item : item === look.item ? null : item));
            const usable = offer === feed ? feeds.some((one) => isEnabled(one.offer)) : isEnabled(offer);
            const shared = {
              tone: 'bare',
              intent,
              'data-item': look.item,
              className: usable ? 'stack-goods' : 'stack-goods stack-lacking',
              onHoverChange: point,
              onFocusChange: point,
              children: (
                <>
                  <ItemIcon look={look} count={count} />
                  {intent && <KeyCap intent={intent} />}
                </>
              ),
            } as const;
            return offer === feed ? (
              <Button key={look.item} {...shared} aria-label={t('feed.open')} onPress={() => setFeeding(true)} />
            ) : (
              <OfferButton
                key={look.item}
                {...shared}
                offer={offer}
                aria-label={t(offer.label)}
                onSent={({ ok }) => ok && deck === care && showCare(look.item)}
              />
            );
          })}
        </div>
      ))}
      <Panel kind="plaque" aria-hidden className="stack-slate" style={pinnedAt(CART.x + 120, CART.y + 14)}>
        {shown === feed ? (
          <>
            <KeyCap intent="use" /> {t('feed.open')}
          </>
        ) : shown?.refusals[0] ? (
          t(shown.refusals[0])
        ) : shown ? (
          <>
            <KeyCap intent="use" /> {t(shown.label)} <CostTag cost={shown.cost} />
          </>
        ) : (
          <>
            <KeyCap intent="left" /> {t('stack.cartHint')} <KeyCap intent="right" />
          </>
        )}
      </Panel>
      {feeding && <FeedPicker feeds={feeds} inSeason={feed} onClose={() => setFeeding(false)} />}
    </div>
  );
}
