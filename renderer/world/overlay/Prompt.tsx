import { useEffect } from 'react';
import type { Thing } from '#shared/contracts/world.ts';
import { plotAt } from '#shared/domain/garden.ts';
import { type Tile, TILE_PX } from '#shared/maps/place.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { OFFER_INTENTS } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { OfferButton, Panel } from '../../ui/index.ts';
import { useAttention } from '../attention.ts';
import { toWindow, toWorld } from '../camera.ts';
import type { Point } from '../geometry.ts';
import { footOf } from '../things.ts';
import { usePin } from './pins.ts';

const GAP_PX = 6;
const HOTBAR_GAP_PX = 14;

/** How far a person or a sign rises over the tile that it stands on. */
const HEADROOM_PX = 26;

function hidesPlot(top: Point, { offsetWidth, offsetHeight }: HTMLElement): boolean {
  const at = toWindow(top);
  const from = toWorld({ x: at.x - offsetWidth / 2, y: at.y });
  const to = toWorld({ x: at.x + offsetWidth / 2, y: at.y + offsetHeight });
  for (let y = Math.floor(from.y / TILE_PX); y * TILE_PX < to.y; y++)
    for (let x = Math.floor(from.x / TILE_PX); x * TILE_PX < to.x; x++) if (plotAt({ x, y })) return true;
  return false;
}

/** Moves a prompt to the left, by as much as it would lie under the HUD's corner. */
function clearOfCorner(top: Point, { offsetWidth }: HTMLElement): Point {
  const card = document.querySelector('.hud-corner')?.getBoundingClientRect();
  const { x, y } = toWindow(top);
  return card && y < card.bottom ? toWorld({ x: Math.min(x, card.left - GAP_PX - offsetWidth / 2), y }) : top;
}

/** What can be done with a thing. It hangs below both the thing and the player, or above them to spare a plot. */
export function Prompt({ thing, tile, atHome }: { thing: Thing; tile: Tile; atHome: boolean }) {
  const { id, name, area, offers } = thing;
  const below = { x: footOf(thing).x, y: Math.max(area.y + area.h, tile.y + 1) * TILE_PX + GAP_PX };
  const place = (prompt: HTMLElement): Point => {
    if (atHome && hidesPlot(below, prompt)) {
      const heads = toWindow({ x: below.x, y: Math.min(area.y, tile.y) * TILE_PX - HEADROOM_PX });
      const above = toWorld({ x: heads.x, y: heads.y - prompt.offsetHeight });
      if (heads.y > prompt.offsetHeight && !hidesPlot(above, prompt)) return above;
    }
    const hotbarTop =
      (document.querySelector('.hud-bottom .hud-hotbar')?.getBoundingClientRect().top ?? innerHeight) - HOTBAR_GAP_PX;
    const lifted = Math.max(0, toWindow(below).y + prompt.offsetHeight - hotbarTop);
    if (lifted === 0) return below;
    // With no room above the hotbar, it steps aside, towards the middle of the window.
    const side = toWindow(below).x < innerWidth * 0.55 ? 1 : -1;
    const edge = side > 0 ? Math.max(area.x + area.w, tile.x + 1) : Math.min(area.x, tile.x);
    const x = toWindow({ x: edge * TILE_PX + side * GAP_PX, y: 0 }).x + (side * prompt.offsetWidth) / 2;
    return toWorld({ x, y: toWindow(below).y - lifted });
  };
  const pin = usePin((prompt) => clearOfCorner(place(prompt), prompt));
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
              <Panel kind="paper" className="world-reason" data-reason>
                {t(offer.refusals[0]!)}
              </Panel>
            )}
        </div>
      ))}
    </div>
  );
}
