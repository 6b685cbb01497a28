import { z } from 'zod';
import type { Activity } from '#shared/contracts/activity.ts';
import { CHEST_SLOTS, HOTBAR_SLOTS, INVENTORY_SLOTS, MOST_CHEST_SLOTS } from '#shared/contracts/inventory.ts';
import { noticed } from '#shared/contracts/notices.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { defineSlice, type Reader, type Requirement, type Writer } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { isLiveBees, packed, split, stackSchema, type Slots, type Stack } from './stack.ts';

export const slice = defineSlice(
  'inventory',
  z.object({
    slots: z.array(stackSchema.nullable()).length(INVENTORY_SLOTS),
    chest: z.array(stackSchema.nullable()).min(CHEST_SLOTS).max(MOST_CHEST_SLOTS),
    held: z
      .int()
      .min(0)
      .max(HOTBAR_SLOTS - 1),
  }),
  {
    slots: Array.from({ length: INVENTORY_SLOTS }, () => null),
    chest: Array.from({ length: CHEST_SLOTS }, () => null),
    held: 0,
  },
);

/** While the player works at one of these, whatever is in the chest is as good as in the bag. */
const HOME_STATIONS: readonly (Activity | null)[] = [
  'blueprints',
  'checks',
  'chest',
  'crafting',
  'grange',
  'harvest',
  'orders',
  'sorting',
  'stack',
  'tools',
  'treatment',
];

export const isInChest = (slot: number): boolean => slot >= INVENTORY_SLOTS;
export const bagOf = (game: Reader): Readonly<Slots> => game.read(slice).slots;
export const ownedSlots = (game: Reader): Slots => [...bagOf(game), ...game.read(slice).chest];

/** The slots within reach: the bag's, and at a home station the chest's after them. */
export const slotsOf = (game: Reader): Readonly<Slots> =>
  HOME_STATIONS.includes(activityOf(game)) ? ownedSlots(game) : bagOf(game);

export function putSlots(game: Writer, slots: Readonly<Slots>): void {
  game.edit(slice).slots = slots.slice(0, INVENTORY_SLOTS);
  if (slots.length > INVENTORY_SLOTS) game.edit(slice).chest = slots.slice(INVENTORY_SLOTS);
}

export function enlargeChest(game: Writer): void {
  const { chest } = game.read(slice);
  game.edit(slice).chest = Array.from({ length: MOST_CHEST_SLOTS }, (_, slot) => chest[slot] ?? null);
}

export const heldSlot = (game: Reader): number => game.read(slice).held;
export const stackAt = (game: Reader, slot: number): Stack | null => slotsOf(game)[slot] ?? null;

const countIn = (slots: Readonly<Slots>, item: ItemId): number =>
  sumOf(slots, (stack) => (stack?.item === item ? stack.count : 0));

/** How many are within reach. */
export const countOf = (game: Reader, item: ItemId): number => countIn(slotsOf(game), item);
/** How many are in the bag and the chest, wherever the player is. */
export const ownedCount = (game: Reader, item: ItemId): number => countIn(ownedSlots(game), item);

/** The first slot that holds the item, or -1. */
export const slotOf = (game: Reader, item: ItemId): number => slotsOf(game).findIndex((stack) => stack?.item === item);

/** Asks for the item, or for any that would do in its place. */
export const carrying =
  (item: ItemId, ...orElse: ItemId[]): Requirement =>
  (game) => {
    const items = [item, ...orElse];
    if (items.some((one) => countOf(game, one) > 0)) return null;
    const stored = items.find((one) => ownedCount(game, one) > 0);
    return message(stored ? 'refusal.inChest' : 'refusal.needsItem', { item: message(`item.${stored ?? item}`) });
  };

/** Things go in the bag. Only what will not fit there goes to the chest, if that is within reach. */
const stowed = (game: Reader, stacks: Stack[]): Slots | null =>
  packed(bagOf(game), stacks) ?? (stacks.some(isLiveBees) ? null : packed(slotsOf(game), stacks));

export const noRoomFor = (game: Reader, ...stacks: Stack[]): Message | null =>
  stowed(game, stacks) ? null : message('refusal.bagFull');

export function give(game: Writer, ...stacks: Stack[]): void {
  const slots = stowed(game, stacks);
  if (!slots)
    throw new Error(`A check let through ${stacks.map((stack) => stack.item).join(', ')} with no room in the bag`);
  putSlots(game, slots);
  if (slots.length > INVENTORY_SLOTS) game.emit(noticed, { tone: 'info', text: message('chest.overflowed') });
}

export const chestHasRoomFor = (game: Reader, stacks: Stack[]): boolean => !!packed(game.read(slice).chest, stacks);

/** For what is carted home, from wherever the player is. The check must have found room. */
export function sendToChest(game: Writer, stacks: Stack[]): void {
  game.edit(slice).chest = packed(game.read(slice).chest, stacks)!;
}

export function takeFrom(game: Writer, slot: number, count: number): Stack {
  const [taken, left] = split(stackAt(game, slot)!, count);
  putSlots(game, slotsOf(game).with(slot, left));
  return taken;
}

/** Puts a stack, or nothing, in place of what is in one of the bag's own slots. */
export function replaceStack(game: Writer, slot: number, stack: Stack | null): void {
  game.edit(slice).slots = game.read(slice).slots.with(slot, stack);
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
