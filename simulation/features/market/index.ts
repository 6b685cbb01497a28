import { noticed } from '#shared/contracts/notices.ts';
import { squareView } from '#shared/contracts/square.ts';
import {
  marketView,
  openMarket,
  sell,
  sellEverything,
  sold,
  type LotView,
  type MarketView,
} from '#shared/contracts/trade.ts';
import { weekOf } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { fairIsNear } from '../../content/craft-fair.ts';
import { measure } from '../../content/honey.ts';
import { FRANKS_CALL_DAY, isMarketDay } from '../../content/people.ts';
import { productOf } from '../../content/products.ts';
import { definePoint, handle, provide, refuse, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { calendarMarks, today } from '../clock/index.ts';
import { timesDone } from '../deeds/index.ts';
import { describeStack, slotsOf, stackAt, type Stack } from '../inventory/index.ts';
import { cannotTrade, dealings } from '../people/index.ts';
import { standingOf } from '../progress/index.ts';
import { things } from '../world/index.ts';
import { dealtThisWeek, franksNews, jarsAWeek, jarsLeft, nextLimit, raisingTheLimit, slice } from './custom.ts';
import { demandFor, dropOf, gluts, remedyBuyersComing } from './demand.ts';
import { askedFor, priceList } from './price-list.ts';
import { BULK_PRICES } from './pricing.ts';
import { everything, priceNow, saleOf, sellFrom, totalOf } from './sales.ts';
import { browsing, squareOf, stalls } from './square.ts';

export { listCentsOf } from './demand.ts';
export { priceOf } from './pricing.ts';

function lotsOf(game: Reader): LotView[] {
  return slotsOf(game).flatMap((stack, slot) => {
    const price = priceNow(game, stack);
    if (!stack || !price) return [];
    const measured = stack.honey ? measure(stack.honey.blend) : null;
    const described = describeStack(game, stack);
    const { count, cents } = saleOf(game, slot, true);
    const product = productOf(stack.item);
    const counted = stack.item === 'honey-jar' || !!product;
    return {
      stack: {
        ...described,
        ...(described.label && { label: { ...described.label, measured } }),
        look: { ...described.look, ...(measured && { grade: measured.grade }) },
      },
      measured,
      pricing: price.lines,
      unitCents: price.cents,
      sellOne: game.offer(sell({ slot, all: false }), message(counted ? 'offer.sellOne' : 'offer.sell')),
      sellAll: counted ? game.offer(sell({ slot, all: true }), message('offer.sellAll', { count, cents })) : null,
      demand: product ? { percent: demandFor(game, product), drop: dropOf(game, product) } : null,
    };
  });
}

function viewOf(game: Reader): MarketView | null {
  if (activityOf(game) !== 'market') return null;
  const lots = lotsOf(game);
  const { tier, bonusPercent } = standingOf(game);
  const mood = lots.some(({ demand }) => demand)
    ? 'crafts'
    : jarsLeft(game) === 0
      ? 'full'
      : lots.length > 0
        ? 'keen'
        : dealtThisWeek(game)
          ? 'thanks'
          : 'nothing';
  return {
    greeting: message(`stall.${mood}`),
    news: jarsLeft(game) > 0 ? franksNews(game) : null,
    lots,
    sellEverything: game.offer(
      sellEverything({}),
      message('offer.sellEverything', { cents: totalOf(everything(game)) }),
    ),
    bulk: BULK_PRICES,
    crafts: priceList(game),
    nextLimit: nextLimit(game),
    jarsLeft: jarsLeft(game),
    jarsAWeek: jarsAWeek(game),
    standing: { tier, bonusPercent },
  };
}

/** Frank tells those who have sold him crafts what will be asked for, up to a week ahead. */
const marketMark = (game: Reader, day: number): Message =>
  timesDone(game, 'soldCraft') > 0 && weekOf(day) <= weekOf(today(game)) + 1
    ? message('mark.marketAsking', { name: askedFor(day).name })
    : message('mark.market');

/** Reasons to think twice before these goods are sold. */
export const saleDoubts = definePoint<(goods: readonly Stack[]) => Message[]>('market.saleDoubts');

function doubtsOf(game: Reader, sales: readonly { slot: number; count: number }[]): Message[] {
  const goods = sales.map(({ slot, count }) => ({ ...stackAt(game, slot)!, count }));
  return game.gather(saleDoubts).flatMap((doubtsAbout) => doubtsAbout(goods));
}

export const market: Feature = {
  slices: [slice, gluts],
  listeners: [raisingTheLimit, remedyBuyersComing],
  views: [show(marketView, viewOf), show(squareView, squareOf)],
  provisions: [
    provide(dealings, (game) => [
      { person: 'frank' as const, trade: true, offer: () => game.offer(openMarket({}), message('offer.openMarket')) },
    ]),
    provide(things, stalls),
    provide(calendarMarks, (game) => [
      (day: number) => (isMarketDay(day) ? { text: marketMark(game, day), routine: true } : null),
      (day: number) => (day === FRANKS_CALL_DAY ? { text: message('mark.franksCall'), routine: false } : null),
    ]),
  ],
  handlers: [
    handle(openMarket, {
      check: (game) => ({ refusals: [cannotTrade(game, 'frank')] }),
      apply: (game) => turnTo(game, 'market'),
    }),
    handle(sell, {
      check(game, { slot, all }) {
        const stack = stackAt(game, slot);
        const price = priceNow(game, stack);
        const away = during('market')(game);
        if (away || !stack || !price) return refuse(away ?? message('refusal.notBought'));
        const enough = productOf(stack.item)
          ? message('refusal.poorPrice')
          : message('refusal.weeklyLimit', { jars: jarsAWeek(game) });
        const sale = saleOf(game, slot, all);
        return { refusals: [price.refusal ?? (sale.count === 0 && enough)], warnings: doubtsOf(game, [sale]) };
      },
      apply(game, { slot, all }) {
        const sale = saleOf(game, slot, all);
        const { count, cents } = sale;
        const { look, name } = sellFrom(game, sale);
        game.emit(sold, { look, count, cents });
        game.emit(noticed, { tone: 'good', text: message('stall.sold', { item: name, count, cents }), icon: look });
      },
    }),
    handle(sellEverything, {
      check(game) {
        const sales = everything(game);
        return {
          refusals: [during('market')(game) ?? (sales.length === 0 && message('refusal.nothingToSell'))],
          warnings: [
            ...doubtsOf(game, sales),
            sales.some(({ item }) => item === 'honey-bucket') && message('warning.bulkHoney'),
            sales.some(({ item }) => item === 'beeswax') && message('warning.rawWax'),
            sales.some(({ item }) => productOf(item)) && fairIsNear(today(game)) && message('warning.fairIsNear'),
          ],
        };
      },
      apply(game) {
        const sales = everything(game);
        const { look } = sales.map((sale) => sellFrom(game, sale))[0]!;
        const cents = totalOf(sales);
        game.emit(sold, { look, count: sumOf(sales, ({ count }) => count), cents });
        game.emit(noticed, { tone: 'good', text: message('stall.soldEverything', { cents }), icon: look });
      },
    }),
    browsing,
  ],
};
