import { useEffect } from 'react';
import type { Thing } from '#shared/contracts/world.ts';
import { type Tile, TILE_PX } from '#shared/maps/place.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { OFFER_INTENTS } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { OfferButton, Panel } from '../../ui/index.ts';
import { useAttention } from '../attention.ts';
import { toWindow, toWorld } from '../camera.ts';
import { footOf } from '../things.ts';
import { usePin } from './pins.ts';

const GAP_PX = 6;
const HOTBAR_REM = 6.5;

/** What can be done with a thing. It hangs below both the thing and the player, so that it hides neither. */
export function Prompt({ thing, tile }: { thing: Thing; tile: Tile }) {
  const { id, name, area, offers } = thing;
  const below = { x: footOf(thing).x, y: Math.max(area.y + area.h, tile.y + 1) * TILE_PX + GAP_PX };
  const pin = usePin((prompt) => {
    const hotbarTop = innerHeight - HOTBAR_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const lifted = Math.max(0, toWindow(below).y + prompt.offsetHeight - hotbarTop);
    if (lifted === 0) return below;
    // With no room above the hotbar, it steps aside, towards the middle of the window.
    const side = toWindow(below).x < innerWidth * 0.55 ? 1 : -1;
    const edge = side > 0 ? Math.max(area.x + area.w, tile.x + 1) : Math.min(area.x, tile.x);
    const x = toWindow({ x: edge * TILE_PX + side * GAP_PX, y: 0 }).x + (side * prompt.offsetWidth) / 2;
    return toWorld({ x, y: toWindow(below).y - lifted });
  });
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
          {!isEnabled(offer) &&
            offers.findIndex(({ refusals }) => refusals[0]?.key === offer.refusals[0]!.key) === i && (
              <Panel kind="paper" className="world-reason">
                {t(offer.refusals[0]!)}
              </Panel>
            )}
        </div>
      ))}
    </div>
  );
}
