import type { InventoryView } from '#shared/contracts/inventory.ts';
import type { ItemId, ItemLook } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';

export type Bag = InventoryView['slots'];

const countIn = (bag: Bag, item: ItemId): number =>
  sumOf(bag, (stack) => (stack?.look.item === item ? stack.count : 0));

/** What one bag has more of than another. Moving or splitting a stack gains nothing. */
export function gainsOf(before: Bag, after: Bag): { look: ItemLook; count: number }[] {
  const looks = new Map(after.flatMap((stack) => (stack ? [[stack.look.item, stack.look] as const] : [])));
  return [...looks]
    .map(([item, look]) => ({ look, count: countIn(after, item) - countIn(before, item) }))
    .filter(({ count }) => count > 0);
}
