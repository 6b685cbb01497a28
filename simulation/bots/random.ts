import { activityView } from '#shared/contracts/activity.ts';
import { HOTBAR_SLOTS, holdSlot, INVENTORY_SLOTS, moveStack } from '#shared/contracts/inventory.ts';
import { rest } from '#shared/contracts/rest.ts';
import { worldView } from '#shared/contracts/world.ts';
import { PLACE_IDS } from '#shared/maps/place.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { STANDING_VIEWS } from '#shared/protocol/standing-views.ts';
import type { Bot } from './bot.ts';
import { restUntil } from './errands.ts';
import { offersIn } from './seat.ts';
import { goTo, hivesAtHome, walkTo } from './walking.ts';

const MOVES_A_DAY = 60;
const LONGEST_REST_DAYS = 6;

/** Goes anywhere and takes any offer, to find what no sensible player would. */
export const random: Bot = (seat, dice) => {
  const below = (count: number): number => Math.floor(dice() * count);
  const pick = <Entry>(list: readonly Entry[]): Entry | undefined => list[below(list.length)];

  function takeAnyOffer(): boolean {
    const offers = STANDING_VIEWS.filter((id) => seat.shows(id))
      .flatMap((id) => offersIn(seat.see({ id })))
      .filter((offer) => isEnabled(offer) && offer.command.id !== rest.id);
    // Choosing the kind first keeps ten frames or fifteen wares from crowding out everything else.
    const kind = pick([...new Set(offers.map(({ command }) => command.id))]);
    return seat.take(pick(offers.filter(({ command }) => command.id === kind)));
  }

  function move(): void {
    const busy = seat.see(activityView) !== null;
    if (dice() < (busy ? 0.85 : 0.6) && takeAnyOffer()) return;
    if (busy) return seat.leave();
    seat.give(moveStack({ from: below(INVENTORY_SLOTS), to: below(HOTBAR_SLOTS) }));
    seat.give(holdSlot({ slot: below(HOTBAR_SLOTS) }));
    const whim = dice();
    if (whim < 0.2) goTo(seat, pick(PLACE_IDS)!);
    const thing = pick(whim > 0.7 ? hivesAtHome(seat) : seat.see(worldView).things);
    if (thing) walkTo(seat, thing.id);
  }

  return (lastDay) => {
    const { day } = seat.status();
    for (let moves = 0; moves < MOVES_A_DAY && seat.status().day === day; moves++) move();
    if (seat.status().day < lastDay) restUntil(seat, Math.min(lastDay, day + 1 + below(LONGEST_REST_DAYS)));
  };
};
