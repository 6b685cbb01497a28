import { noticed } from '#shared/contracts/notices.ts';
import { bought, buy, openShop, shopView, type WareView } from '#shared/contracts/trade.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { message } from '#shared/protocol/message.ts';
import { purchaseOf } from '../../content/ledger.ts';
import { WARES, type Ware } from '../../content/wares.ts';
import { handle, provide, refuse, show, unmet, type Feature, type Reader } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { allHives, emptyHives } from '../hives/index.ts';
import { countOf, give, noRoomFor } from '../inventory/index.ts';
import { cannotMeet, dealings, offersWith } from '../people/index.ts';
import { atLevel, levelOf, roomForHives } from '../progress/index.ts';
import { scenery, things } from '../world/index.ts';

const wareOf = (item: string): Ware | undefined => WARES.find((ware) => ware.item === item);

const hasNoHomeForBees = (game: Reader): boolean =>
  emptyHives(game).length + Math.min(countOf(game, 'complete-hive'), roomForHives(game) - allHives(game).length) <=
  countOf(game, 'package-bees') + countOf(game, 'nuc');

function wareView(game: Reader, { item, shelf, count = 1, level = 1 }: Ware): WareView {
  return {
    look: { item },
    shelf,
    name: message(`item.${item}`),
    about: message(`item.${item}.about`),
    count,
    owned: countOf(game, item),
    lockedUntilLevel: levelOf(game) < level ? level : null,
    buy: game.offer(buy({ item }), message('offer.buy')),
  };
}

export const shop: Feature = {
  provisions: [
    provide(dealings, (game) => [
      { person: 'tanner' as const, offer: () => game.offer(openShop({}), message('offer.openShop')) },
    ]),
    provide(things, (game) => [scenery('feed-supply', 'supply-counter', () => offersWith(game, 'tanner'))]),
  ],
  views: [
    show(shopView, (game) =>
      activityOf(game) === 'shop'
        ? {
            greeting: message(`counter.${dateOf(today(game)).season}`),
            wares: WARES.map((ware) => wareView(game, ware)),
          }
        : null,
    ),
  ],
  handlers: [
    handle(openShop, {
      check: (game) => ({ refusals: [cannotMeet(game, 'tanner')] }),
      apply: (game) => turnTo(game, 'shop'),
    }),
    handle(buy, {
      check(game, { item }) {
        const ware = wareOf(item);
        if (!ware) return refuse(message('refusal.notSold'));
        return {
          cost: { cents: ware.cents, ...purchaseOf(item) },
          refusals: [
            ...unmet(game, [during('shop'), atLevel(ware.level ?? 1), ...(ware.when ?? [])]),
            ware.onlyOne && countOf(game, item) > 0 && message('refusal.haveOne'),
            noRoomFor(game, { item, count: ware.count ?? 1 }),
            ware.shelf === 'bees' &&
              hasNoHomeForBees(game) &&
              message('refusal.noEmptyHive', { hives: roomForHives(game) }),
            item === 'complete-hive' &&
              allHives(game).length + countOf(game, item) >= roomForHives(game) &&
              message('refusal.yardFull', { hives: roomForHives(game) }),
          ],
        };
      },
      apply(game, { item }) {
        const { count = 1, cents } = wareOf(item)!;
        give(game, { item, count });
        game.emit(bought, { look: { item }, count, cents });
        game.emit(noticed, {
          tone: 'good',
          text: message('counter.bought', { item: message(`item.${item}`), count, cents }),
          icon: { item },
        });
      },
    }),
  ],
};
