import { z } from 'zod';
import { noticed } from '#shared/contracts/notices.ts';
import { marketView, openMarket, sell, sold, type LotView, type MarketView } from '#shared/contracts/trade.ts';
import { weekOf } from '#shared/domain/calendar.ts';
import { message } from '#shared/protocol/message.ts';
import { measure } from '../../content/honey.ts';
import { XP } from '../../content/levels.ts';
import { FRANKS_CALL_DAY, isMarketDay } from '../../content/people.ts';
import { defineSlice, handle, provide, refuse, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { calendarMarks, today } from '../clock/index.ts';
import { describeStack, slotsOf, stackAt, takeFrom, type Stack } from '../inventory/index.ts';
import { cannotMeet, dealings, offersWith, whereIs } from '../people/index.ts';
import { gainStanding, gainXp, standingOf } from '../progress/index.ts';
import { moveMoney } from '../wallet/index.ts';
import { scenery, things, type Placed } from '../world/index.ts';
import { priceOf, type Price } from './pricing.ts';

const JARS_A_WEEK = 10;
/** The town takes note of the first few jars each week, so that Standing comes from turning up and not from volume. */
const JARS_EARNING_STANDING = 5;

const slice = defineSlice('market', z.object({ week: z.int().min(0), jarsSold: z.int().min(0) }), {
  week: 0,
  jarsSold: 0,
});

const jarsSold = (game: Reader): number =>
  game.read(slice).week === weekOf(today(game)) ? game.read(slice).jarsSold : 0;
const jarsLeft = (game: Reader): number => Math.max(0, JARS_A_WEEK - jarsSold(game));
const priceNow = (game: Reader, stack: Stack | null): Price | null =>
  stack && priceOf(stack, standingOf(game).bonusPercent);
const countToSell = (game: Reader, stack: Stack, all: boolean): number =>
  stack.item === 'honey-jar' ? Math.min(all ? stack.count : 1, jarsLeft(game)) : 1;

function lotsOf(game: Reader): LotView[] {
  return slotsOf(game).flatMap((stack, slot) => {
    const price = priceNow(game, stack);
    if (!stack || !price) return [];
    const measured = stack.honey ? measure(stack.honey.blend) : null;
    const described = describeStack(game, stack);
    const count = countToSell(game, stack, true);
    const jars = stack.item === 'honey-jar';
    return {
      stack: { ...described, look: { ...described.look, ...(measured && { grade: measured.grade }) } },
      measured,
      pricing: price.lines,
      unitCents: price.cents,
      sellOne: game.offer(sell({ slot, all: false }), message(jars ? 'offer.sellOne' : 'offer.sell')),
      sellAll: jars
        ? game.offer(sell({ slot, all: true }), message('offer.sellAll', { count, cents: count * price.cents }))
        : null,
    };
  });
}

function viewOf(game: Reader): MarketView | null {
  if (activityOf(game) !== 'market') return null;
  const lots = lotsOf(game);
  const { tier, bonusPercent } = standingOf(game);
  const mood = jarsLeft(game) === 0 ? 'full' : lots.length > 0 ? 'keen' : jarsSold(game) > 0 ? 'thanks' : 'nothing';
  return {
    greeting: message(`stall.${mood}`),
    lots,
    jarsLeft: jarsLeft(game),
    jarsAWeek: JARS_A_WEEK,
    standing: { tier, bonusPercent },
  };
}

function stall(game: Reader): Placed {
  const open = !!whereIs(game, 'frank')?.counter;
  const offers = () => (open ? offersWith(game, 'frank') : offersWith(game, 'frank').slice(0, 1));
  return {
    ...scenery('cedar-bend', 'frank-stall', offers),
    look: { kind: 'sprite', sprite: open ? 'stall-goods' : 'stall-cover' },
  };
}

export const market: Feature = {
  slices: [slice],
  views: [show(marketView, viewOf)],
  provisions: [
    provide(dealings, (game) => [
      { person: 'frank' as const, offer: () => game.offer(openMarket({}), message('offer.openMarket')) },
    ]),
    provide(things, (game) => [stall(game)]),
    provide(calendarMarks, () => [
      (day: number) => (isMarketDay(day) ? { text: message('mark.market'), routine: true } : null),
      (day: number) => (day === FRANKS_CALL_DAY ? { text: message('mark.franksCall'), routine: false } : null),
    ]),
  ],
  handlers: [
    handle(openMarket, {
      check: (game) => ({ refusals: [cannotMeet(game, 'frank')] }),
      apply: (game) => turnTo(game, 'market'),
    }),
    handle(sell, {
      check(game, { slot, all }) {
        const stack = stackAt(game, slot);
        const price = priceNow(game, stack);
        const away = during('market')(game);
        if (away || !stack || !price) return refuse(away ?? message('refusal.notBought'));
        return {
          refusals: [
            price.refusal ??
              (countToSell(game, stack, all) === 0 && message('refusal.weeklyLimit', { jars: JARS_A_WEEK })),
          ],
        };
      },
      apply(game, { slot, all }) {
        const stack = takeFrom(game, slot, countToSell(game, stackAt(game, slot)!, all));
        const { count } = stack;
        const cents = count * priceNow(game, stack)!.cents;
        const { look, name } = describeStack(game, stack);
        moveMoney(game, cents, stack.honey ? 'honey' : 'wax', name);
        game.emit(sold, { look, count, cents });
        game.emit(noticed, { tone: 'good', text: message('stall.sold', { item: name, count, cents }), icon: look });
        if (stack.item !== 'honey-jar') return;
        const before = jarsSold(game);
        Object.assign(game.edit(slice), { week: weekOf(today(game)), jarsSold: before + count });
        gainStanding(game, Math.max(0, Math.min(count, JARS_EARNING_STANDING - before)));
        gainXp(game, count * XP.sellJar);
      },
    }),
  ],
};
