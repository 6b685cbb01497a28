import type { StackView } from '#shared/contracts/inventory.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { sum, sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { kindOf, measure, varietalOf } from '../../content/honey.ts';
import { JARS_EARNING_STANDING, XP } from '../../content/levels.ts';
import { FAIR_PRICE_PERCENT, LEAST_PERCENT, productOf } from '../../content/products.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { describeStack, slotsOf, stackAt, takeFrom, type Stack } from '../inventory/index.ts';
import { gainStanding, gainXp, standingOf } from '../progress/index.ts';
import { questDone } from '../quests/index.ts';
import { moveMoney } from '../wallet/index.ts';
import { jarsLeft, jarsSold, noteSale } from './custom.ts';
import { craftPrice, noteGlut, pricesFor } from './demand.ts';
import { priceOf, type Price } from './pricing.ts';

interface Sale {
  slot: number;
  item: ItemId;
  count: number;
  cents: number;
}

export function priceNow(game: Reader, stack: Stack | null): Price | null {
  if (!stack) return null;
  const product = productOf(stack.item);
  return product
    ? craftPrice(game, product, stack)
    : priceOf(stack, standingOf(game).bonusPercent, !questDone('frank-shelf')(game));
}

export const totalOf = (sales: readonly Sale[]): number => sumOf(sales, ({ cents }) => cents);

/** One from a slot, or as many as should go, once `soldFirst` of the same item have gone from other slots. */
export function saleOf(game: Reader, slot: number, all: boolean, soldFirst = 0): Sale {
  const stack = stackAt(game, slot)!;
  const { item } = stack;
  const most = all ? stack.count : 1;
  const product = productOf(item);
  if (product) {
    const least = all ? FAIR_PRICE_PERCENT : LEAST_PERCENT;
    const prices = pricesFor(game, product, { ...stack, count: most }, least, soldFirst);
    return { slot, item, count: prices.length, cents: sum(prices) };
  }
  const count = item === 'honey-jar' ? Math.min(most, jarsLeft(game) - soldFirst) : 1;
  return { slot, item, count, cents: count * priceNow(game, stack)!.cents };
}

/** All that Frank will take, with the dearest first in case he cannot take it all. */
export function everything(game: Reader): Sale[] {
  const sold = new Map<ItemId, number>();
  return slotsOf(game)
    .flatMap((stack, slot) => {
      const price = priceNow(game, stack);
      return stack && price && !price.refusal ? [{ slot, item: stack.item, unitCents: price.cents }] : [];
    })
    .toSorted((a, b) => b.unitCents - a.unitCents)
    .flatMap(({ slot, item }) => {
      const soldFirst = sold.get(item) ?? 0;
      const sale = saleOf(game, slot, true, soldFirst);
      sold.set(item, soldFirst + sale.count);
      return sale.count > 0 ? [sale] : [];
    });
}

export function sellFrom(game: Writer, { slot, item, count, cents }: Sale): StackView {
  const stack = takeFrom(game, slot, count);
  const described = describeStack(game, stack);
  const product = productOf(item);
  const memo = message('ledger.counted', { what: described.name, count });
  moveMoney(game, cents, product ? 'crafts' : stack.honey ? 'honey' : 'wax', memo);
  const jars = item === 'honey-jar' ? count : 0;
  gainStanding(game, Math.max(0, Math.min(jars, JARS_EARNING_STANDING - jarsSold(game))));
  noteSale(game, jars);
  if (product) {
    noteGlut(game, product, count);
    recordDeed(game, 'soldCraft', { tags: [item], count });
  }
  if (stack.honey) {
    const { blend } = stack.honey;
    recordDeed(game, 'sold', {
      tags: [measure(blend).grade, kindOf(blend), varietalOf(blend) && 'varietal'],
      count: jars,
    });
  }
  if (jars) gainXp(game, jars * XP.sellJar);
  return described;
}
