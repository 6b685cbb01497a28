import { z } from 'zod';
import { HOTBAR_SLOTS, INVENTORY_SLOTS } from '#shared/contracts/inventory.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { defineSlice, type Reader, type Requirement, type Writer } from '../../kernel/index.ts';
import { packed, split, stackSchema, type Slots, type Stack } from './stack.ts';

export const slice = defineSlice(
  'inventory',
  z.object({
    slots: z.array(stackSchema.nullable()).length(INVENTORY_SLOTS),
    held: z
      .int()
      .min(0)
      .max(HOTBAR_SLOTS - 1),
  }),
  { slots: Array.from({ length: INVENTORY_SLOTS }, () => null), held: 0 },
);

export const slotsOf = (game: Reader): Readonly<Slots> => game.read(slice).slots;
export const heldSlot = (game: Reader): number => game.read(slice).held;
export const stackAt = (game: Reader, slot: number): Stack | null => slotsOf(game)[slot] ?? null;
const stacksOf = (game: Reader, item: ItemId): Stack[] =>
  slotsOf(game).flatMap((stack) => (stack?.item === item ? [stack] : []));
export const countOf = (game: Reader, item: ItemId): number =>
  stacksOf(game, item).reduce((sum, stack) => sum + stack.count, 0);

/** The first slot that holds the item, or -1. */
export const slotOf = (game: Reader, item: ItemId): number => slotsOf(game).findIndex((stack) => stack?.item === item);

export const carrying =
  (item: ItemId): Requirement =>
  (game) =>
    countOf(game, item) > 0 ? null : message('refusal.needsItem', { item: message(`item.${item}`) });

export const noRoomFor = (game: Reader, ...stacks: Stack[]): Message | null =>
  packed(slotsOf(game), stacks) ? null : message('refusal.bagFull');

export function give(game: Writer, ...stacks: Stack[]): void {
  const slots = packed(slotsOf(game), stacks);
  if (!slots)
    throw new Error(`A check let through ${stacks.map((stack) => stack.item).join(', ')} with no room in the bag`);
  game.edit(slice).slots = slots;
}

export function takeFrom(game: Writer, slot: number, count: number): Stack {
  const [taken, left] = split(stackAt(game, slot)!, count);
  game.edit(slice).slots = slotsOf(game).with(slot, left);
  return taken;
}

/** Takes from as many stacks as it needs. The check must have counted them. */
export function take(game: Writer, item: ItemId, count: number): Stack[] {
  if (count === 0) return [];
  const first = takeFrom(game, slotOf(game, item), count);
  return [first, ...take(game, item, count - first.count)];
}

/** Puts a tool in the player's hand, if it is on the hotbar. */
export function takeOut(game: Writer, item: ItemId): void {
  const slot = slotOf(game, item);
  if (slot >= 0 && slot < HOTBAR_SLOTS) game.edit(slice).held = slot;
}
