import { z } from 'zod';
import { SORTS, STATIONS, type Sort } from '#shared/contracts/crafting.ts';
import { CROPS, isProduce } from '#shared/domain/crops.ts';
import { HONEY_GRADES, ITEM_IDS, type ItemId } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { isSyrupy, varietalOf } from '../../content/honey.ts';
import { WEIGHED } from '../../content/items.ts';
import type { Part, Recipe } from '../../content/recipes/recipe.ts';
import { sortOf } from '../../content/sorts.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { describeStack, putSlots, slotsOf, takeFrom, type Stack } from '../inventory/index.ts';

export const slice = defineSlice(
  'crafting',
  z.object({
    station: z.enum(STATIONS).nullable(),
    /** The lot of each sort that the player has put first, until they leave. */
    chosen: z.partialRecord(z.enum(SORTS), z.string()),
  }),
  { station: null, chosen: {} },
);

export interface Lot {
  slot: number;
  stack: Stack;
}

export const lotName = ({ item, honey }: Stack): string => (honey ? `${item} ${honey.batch}` : item);

export const sortAsked = (part: Part): Sort | null => SORTS.find((sort) => part === `any-${sort}`) ?? null;

const PARTS: readonly Part[] = [...ITEM_IDS, ...SORTS.map((sort) => `any-${sort}` as const)];

/** What is asked for by name comes first, so that "any herb" never takes the herb that the recipe also names. */
export const partsOf = ({ from }: Recipe): { part: Part; need: number }[] =>
  Object.entries(from)
    .map(([name, need]) => ({ part: PARTS.find((part) => part === name)!, need }))
    .toSorted((a, b) => Number(!!sortAsked(a.part)) - Number(!!sortAsked(b.part)));

/** By what the player knows of it: an unmeasured honey is taken for standard. */
function worthOf(game: Reader, stack: Stack): number {
  if (!stack.honey) return isProduce(stack.item) ? CROPS[stack.item].cents.produce : 0;
  const { grade = 'standard' } = describeStack(game, stack).look;
  return -2 * HONEY_GRADES.indexOf(grade) + Number(!!varietalOf(stack.honey.blend));
}

/** A varietal or a premium jar, which the player has not picked out for the pot. */
export const isUnchosenPrize = (game: Reader, stack: Stack): boolean =>
  !!stack.honey &&
  game.read(slice).chosen.honey !== lotName(stack) &&
  (!!varietalOf(stack.honey.blend) || describeStack(game, stack).look.grade === 'premium');

/** All that would do for a part, the least valuable first. Stored syrup will not do for honey. */
export function lotsByWorth(game: Reader, part: Part): Lot[] {
  const sort = sortAsked(part);
  const suits = ({ item, honey }: Stack): boolean =>
    sort ? sortOf(item) === sort && !(honey && isSyrupy(honey.blend)) : item === part;
  return slotsOf(game)
    .flatMap((stack, slot) => (stack && suits(stack) ? [{ slot, stack }] : []))
    .toSorted((a, b) => worthOf(game, a.stack) - worthOf(game, b.stack));
}

/** The same, in the order in which they are used. */
export function lotsFor(game: Reader, part: Part): Lot[] {
  const sort = sortAsked(part);
  const isChosen = ({ stack }: Lot): number => Number(!!sort && game.read(slice).chosen[sort] === lotName(stack));
  return lotsByWorth(game, part).toSorted((a, b) => isChosen(b) - isChosen(a));
}

export const amountOf = ({ item, count, grams = 0 }: Stack): number => (WEIGHED.includes(item) ? grams : count);

/** So many of a stack's kind, or so many grams of it. */
export const portionOf = (stack: Omit<Stack, 'count'>, amount: number): Stack =>
  WEIGHED.includes(stack.item) ? { ...stack, count: 1, grams: amount } : { ...stack, count: amount };

export const amountAtHand = (game: Reader, item: ItemId): number =>
  sumOf(slotsOf(game), (stack) => (stack?.item === item ? amountOf(stack) : 0));

/** What each making would take out of which slot, and the first part that there is not enough of. */
export function gather(game: Reader, recipe: Recipe, times: number): { makings: Lot[][]; short: Part | undefined } {
  const makings = Array.from({ length: times }, (): Lot[] => []);
  const taken = new Map<number, number>();
  for (const { part, need } of partsOf(recipe)) {
    const lots = lotsFor(game, part);
    for (const uses of makings) {
      let wanted = need;
      for (const { slot, stack } of lots) {
        const amount = Math.min(wanted, amountOf(stack) - (taken.get(slot) ?? 0));
        if (amount <= 0) continue;
        uses.push({ slot, stack: portionOf(stack, amount) });
        taken.set(slot, (taken.get(slot) ?? 0) + amount);
        wanted -= amount;
      }
      if (wanted > 0) return { makings, short: part };
    }
  }
  return { makings, short: undefined };
}

export function useUp(game: Writer, { slot, stack }: Lot): void {
  const whole = slotsOf(game)[slot]!;
  const left = amountOf(whole) - amountOf(stack);
  if (WEIGHED.includes(stack.item) && left > 0) putSlots(game, slotsOf(game).with(slot, portionOf(whole, left)));
  else takeFrom(game, slot, stack.count);
}
