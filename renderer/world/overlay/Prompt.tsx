import { useEffect } from 'react';
import type { Thing } from '#shared/contracts/world.ts';
import { type Tile, TILE_PX } from '#shared/maps/place.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { OFFER_INTENTS } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { OfferButton, Panel } from '../../ui/index.ts';
import { useAttention } from '../attention.ts';
import { footOf } from '../things.ts';
import { usePin } from './pins.ts';

const GAP_PX = 6;

/** What can be done with a thing. It hangs below both the thing and the player, so that it hides neither. */
export function Prompt({ thing, tile }: { thing: Thing; tile: Tile }) {
  const { id, name, area, offers } = thing;
  const pin = usePin(() => ({ x: footOf(thing).x, y: Math.max(area.y + area.h, tile.y + 1) * TILE_PX + GAP_PX }));
  const reached = useAttention((attention) => attention.reached === id);

  useEffect(() => {
    if (!reached) return;
    useAttention.setState({ reached: null });
    // Pressing the button, and not sending its command, keeps its warnings and its reasons for refusal.
    pin.current?.querySelector('button')?.click();
  }, [reached, pin]);

  return (
    <div ref={pin} role="group" aria-label={t(name)} className="world-prompt">
      <Panel kind="plaque" aria-hidden className="world-name">
        {t(name)}
      </Panel>
      {offers.map((offer, i) => (
        <div key={offer.command.id + offer.label.key} className="world-offer">
          <OfferButton offer={offer} intent={OFFER_INTENTS[i]} tone={i === 0 ? 'honey' : 'wood'} />
          {!isEnabled(offer) && (
            <Panel kind="paper" className="world-reason ui-small">
              {t(offer.refusals[0]!)}
            </Panel>
          )}
        </div>
      ))}
    </div>
  );
}
