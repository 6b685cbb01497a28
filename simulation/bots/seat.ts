import { activityView, leave } from '#shared/contracts/activity.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { statusView, type StatusView } from '#shared/contracts/status.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import type { Command, GameEvent, Sender, ViewContract } from '#shared/protocol/contract.ts';
import { isEnabled, type Offer, type Outcome } from '#shared/protocol/offer.ts';

/** As much of a game as a window is given. */
export interface Table {
  run(command: Command, sender: Sender): Outcome;
  hasView(id: string): boolean;
  view(id: string): unknown;
  pending(): Command | null;
}

/** A bot's place at a game. It sees only views, and acts only by the player's commands. */
export interface Seat {
  see<Value>(view: ViewContract<Value>): Value;
  /** Whether this game has such a view at all. */
  shows(id: string): boolean;
  status(): StatusView;
  count(item: ItemId): number;
  /** For what needs no offer, such as a step. It sleeps through any nights that follow, and says whether it worked. */
  give(command: Command, sender?: Sender): boolean;
  /** Takes an offer if there is one and it is enabled. */
  take(offer: Offer | null | undefined): boolean;
  /** Goes back to the world from whatever screen is open. */
  leave(): void;
}

export function seatAt(table: Table, hear: (events: readonly GameEvent[]) => void): Seat {
  const see = <Value>({ id }: ViewContract<Value>): Value => table.view(id) as Value;

  function give(command: Command, sender: Sender = 'player'): boolean {
    const outcome = table.run(command, sender);
    if (!outcome.ok) return false;
    hear(outcome.events);
    const night = table.pending();
    return night ? give(night, 'host') : true;
  }

  return {
    see,
    shows: (id) => table.hasView(id),
    give,
    status: () => see(statusView),
    count: (item) => sumOf(see(inventoryView).slots, (stack) => (stack?.look.item === item ? stack.count : 0)),
    take(offer) {
      if (!offer || !isEnabled(offer)) return false;
      if (!give(offer.command)) throw new Error(`An enabled offer was refused: ${JSON.stringify(offer.command)}`);
      return true;
    },
    leave() {
      while (see(activityView) && give(leave({})));
    },
  };
}

/** Every offer anywhere in a view. */
export function offersIn(view: unknown): Offer[] {
  const offers: Offer[] = [];
  const search = (part: unknown): void => {
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part)) return;
    if ('command' in part && 'refusals' in part) offers.push(part as Offer);
    else Object.values(part).forEach(search);
  };
  search(view);
  return offers;
}
