import { DARKEST, type Reading } from '#shared/contracts/orders.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { colourOf, flavourSharesOf, isSyrupy, JAR_GRAMS, measure, type Blend } from '../../content/honey.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { give, ownedCount, ownedSlots, putSlots, type Stack } from '../inventory/index.ts';
import { atBest, byFlavour, leftAfter, type Lot } from './matching.ts';
import { slice, type Order } from './state.ts';

const DARK_AMBER = 4;

export interface Batch extends Lot {
  honey: NonNullable<Stack['honey']>;
  /** How many of its pounds are in buckets, which are used before any jar is opened. */
  bucketed: number;
  state: 'sound' | 'fresh' | 'fermented' | 'syrup';
}

const poundsIn = ({ item, count, grams = 0 }: Stack): number =>
  item === 'honey-jar' ? count : Math.floor(grams / JAR_GRAMS);

export function tested(blend: Blend): { fermented: boolean; moisture: number } {
  const { moisturePercent, grade } = measure(blend);
  return { fermented: grade === 'fermented', moisture: Math.round(moisturePercent * 10) };
}

function readingOf(blend: Blend, moisture: number | null): Reading {
  const shares = flavourSharesOf(blend);
  return {
    colour: Math.round((colourOf(blend) / DARK_AMBER) * DARKEST),
    flavours: byFlavour((flavour) => Math.round(shares[flavour] * 100)),
    moisture,
  };
}

/** The player's honey as they know it, oldest first. Nothing here depends on a moisture that they have not been told. */
export function batchesOf(game: Reader): Batch[] {
  const stacks = ownedSlots(game).filter((stack): stack is Stack => !!stack?.honey && poundsIn(stack) > 0);
  const ids = [...new Set(stacks.map((stack) => stack.honey!.batch))].toSorted((a, b) => a - b);
  return ids.map((batch) => {
    const own = stacks.filter((stack) => stack.honey!.batch === batch);
    const honey = own[0]!.honey!;
    const known =
      ownedCount(game, 'refractometer') > 0
        ? tested(honey.blend)
        : game.read(slice).known.find((other) => other.batch === batch);
    return {
      batch,
      honey,
      pounds: sumOf(own, poundsIn),
      bucketed: sumOf(own, (stack) => (stack.item === 'honey-jar' ? 0 : poundsIn(stack))),
      reading: readingOf(honey.blend, known?.moisture ?? null),
      state: isSyrupy(honey.blend) ? 'syrup' : !known ? 'fresh' : known.fermented ? 'fermented' : 'sound',
    };
  });
}

export const whyUnfit = ({ state }: Batch): Message | null =>
  state === 'sound' ? null : message(`blending.unfit.${state}`);

/** Whatever might yet go into an order, with the benefit of every doubt. */
export const hopefulLots = (game: Reader): Lot[] =>
  atBest(batchesOf(game).filter(({ state }) => state === 'sound' || state === 'fresh'));

export const isShort = (game: Reader, { wants }: Order): boolean => !leftAfter([wants], hopefulLots(game));

/** Whether an order that can be filled now could not be without these goods. */
export function needs(game: Reader, order: Order, goods: readonly Stack[]): boolean {
  const left = hopefulLots(game).map((lot) => ({
    ...lot,
    pounds:
      lot.pounds -
      sumOf(
        goods.filter(({ honey }) => honey?.batch === lot.batch),
        poundsIn,
      ),
  }));
  return (
    !isShort(game, order) &&
    !leftAfter(
      [order.wants],
      left.filter(({ pounds }) => pounds > 0),
    )
  );
}

export const emptiedJars = (game: Reader, poured: readonly number[]): Stack[] => {
  const count = sumOf(batchesOf(game), ({ batch, bucketed }) =>
    Math.max(0, poured.filter((other) => other === batch).length - bucketed),
  );
  return count > 0 ? [{ item: 'empty-jar', count }] : [];
};

function lessAPound(stack: Stack): Stack | null {
  if (stack.item === 'honey-jar') return stack.count > 1 ? { ...stack, count: stack.count - 1 } : null;
  return stack.grams! > JAR_GRAMS ? { ...stack, grams: stack.grams! - JAR_GRAMS } : null;
}

/** Customers leave their own crocks, so the jars that are emptied stay with the player. */
export function useUp(game: Writer, poured: readonly number[]): void {
  const empties = emptiedJars(game, poured);
  const slots = ownedSlots(game);
  for (const batch of poured) {
    const holding = (item: Stack['item']): number =>
      slots.findIndex((stack) => stack?.item === item && stack.honey!.batch === batch && poundsIn(stack) > 0);
    const slot = holding('honey-bucket') >= 0 ? holding('honey-bucket') : holding('honey-jar');
    slots[slot] = lessAPound(slots[slot]!);
  }
  putSlots(game, slots);
  give(game, ...empties);
}
