import './pick-ups.css';
import { type CSSProperties, useEffect, useRef, useState } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { gardenWorked } from '#shared/contracts/garden.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import type { ItemLook } from '#shared/domain/items.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { onEvent, watchView } from '../../client/index.ts';
import { isStill } from '../../motion/index.ts';
import { ItemIcon } from '../../ui/index.ts';
import { camera, toWindow } from '../camera.ts';
import { choreNow, delayOf, mime, SWING_SECONDS } from '../garden/labour.ts';
import { centreOf, headingOf, type Point } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { type Bag, gainsOf } from './gains.ts';

interface Find {
  look: ItemLook;
  count: number;
  from: Point;
  delay: number;
}

interface Flight extends Find {
  id: number;
  slot: number;
  style: CSSProperties;
}

const MOST_AT_ONCE = 5;
const APART = { seconds: 0.14, px: 22 };
const REACH_PX = 24;

/** The hotbar's cell, or the bag's tab for a slot beyond the hotbar. */
const homeOf = (slot: number): Element | null =>
  document.querySelectorAll('.hud-hotbar .ui-cell')[slot] ?? document.querySelector('.hud-bottom .hud-tab');

function flightStyle({ from, delay }: Find, slot: number): CSSProperties {
  const { x, y } = toWindow(from);
  const home = homeOf(slot)?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight);
  return {
    left: x,
    top: y,
    animationDelay: `${delay}s`,
    '--tile': `max(4rem, ${(TILE_PX * camera.scale) / devicePixelRatio}px)`,
    '--across': `${home.x + home.width / 2 - x}px`,
    '--down': `${home.y + home.height / 2 - y}px`,
  } as CSSProperties;
}

/** Whatever comes into the bag hops up and flies to its slot. What was got on another screen does so on the way back. */
export function PickUps() {
  const [flying, setFlying] = useState<Flight[]>([]);
  const launched = useRef(0);

  useEffect(() => {
    let [shown, bag]: (Bag | undefined)[] = [];
    let picked: Find[] = [];
    let [away, byHand] = [false, true];
    let timer: ReturnType<typeof setTimeout> | undefined;

    function launch(): void {
      if (away || !bag || !shown) return;
      const slots = bag;
      const heading = headingOf(keeper.facing);
      const gains = gainsOf(shown, slots).filter(({ look }) => !picked.some((one) => one.look.item === look.item));
      const found = gains.slice(0, MOST_AT_ONCE).map((gain, i, { length }) => ({
        ...gain,
        from: {
          x: keeper.x + heading.x * REACH_PX + (i - (length - 1) / 2) * APART.px,
          y: keeper.y + heading.y * REACH_PX - 12,
        },
        delay: i * APART.seconds + (byHand ? 0.1 : 0.4),
      }));
      if (found.length > 0 && byHand && !choreNow()) mime('pick', SWING_SECONDS);
      const added = [...picked, ...found].map((find) => {
        const slot = slots.findIndex((stack) => stack?.look.item === find.look.item);
        return { ...find, slot, id: launched.current++, style: flightStyle(find, slot) };
      });
      [shown, picked, byHand] = [slots, [], true];
      if (added.length > 0) setFlying((before) => [...before, ...added]);
    }

    // A command's views come before its events, and the hotbar is drawn after both.
    const launchSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(launch, 20);
    };
    const stops = [
      watchView(inventoryView, ({ slots }) => {
        bag = slots;
        shown ??= slots;
        launchSoon();
      }),
      watchView(activityView, (activity) => {
        away = activity !== null;
        byHand &&= !away;
        if (away) setFlying([]);
        launchSoon();
      }),
      onEvent(gardenWorked, ({ tiles }) =>
        tiles.forEach((tile, i) => {
          if (!tile.picked) return;
          const { crop, count } = tile.picked;
          picked.push({ look: { item: crop }, count, from: centreOf(tile), delay: delayOf(i, tiles.length) });
          launchSoon();
        }),
      ),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, []);

  function land({ id, slot }: Flight): void {
    setFlying((before) => before.filter((other) => other.id !== id));
    if (!isStill()) homeOf(slot)?.firstElementChild?.animate({ scale: [1, 1.3, 0.92, 1] }, 220);
  }

  return flying.map((flight) => (
    <div key={flight.id} className="pick-up ui-timed" style={flight.style} onAnimationEnd={() => land(flight)}>
      <ItemIcon look={flight.look} count={flight.count} />
    </div>
  ));
}
