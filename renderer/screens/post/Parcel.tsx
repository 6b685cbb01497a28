import { useState } from 'react';
import { postHandled, type OrderView } from '#shared/contracts/post.ts';
import type { LiveItem } from '#shared/domain/stocks.ts';
import { useGameEvent } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, spriteUrl } from '../../ui/index.ts';

const SPOT = at(576, 150, 92, 66);

const Hitchhikers = () =>
  [0, 1, 2].map((bee) => (
    <img
      key={bee}
      className="post-bee"
      src={spriteUrl('counters/bee')}
      alt=""
      style={{ ...at(618, 160, 7, 5), animationDelay: `${-0.9 * bee}s` }}
    />
  ));

/** The parcel on the counter: wrapped until it is signed for, and then either carried off or left lying there. */
export function Parcel({ order }: { order: OrderView | undefined }) {
  const [leaving, setLeaving] = useState<LiveItem>();
  useGameEvent(postHandled, ({ deed, item }) => setLeaving(deed === 'handedOver' ? item : undefined));
  if (leaving) {
    return (
      <>
        <img
          className="post-carried ui-timed"
          src={spriteUrl(`counters/${leaving}-alive`)}
          alt={t('screen.post.parcel.alive')}
          style={SPOT}
          onAnimationEnd={() => setLeaving(undefined)}
        />
        <Hitchhikers />
      </>
    );
  }
  if (!order) return null;
  const dead = order.stage === 'dead';
  return (
    <img
      key={`${order.id} ${order.stage}`}
      className="post-parcel"
      src={spriteUrl(`counters/${order.item}-${dead ? 'dead' : 'wrapped'}`)}
      alt={t(dead ? 'screen.post.parcel.dead' : 'screen.post.parcel')}
      style={SPOT}
    />
  );
}
