import { noticed } from '#shared/contracts/notices.ts';
import { bought, buy, openShop, shopView, type WareView } from '#shared/contracts/trade.ts';
import { dateOf, MONTHS, type Month } from '#shared/domain/calendar.ts';
import { cropSownBy } from '#shared/domain/crops.ts';
import { isLive } from '#shared/domain/stocks.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { purchaseOf } from '../../content/ledger.ts';
import { honeyTintOf, monthsNamed, packetOf } from '../../content/seed-packets.ts';
import { WARES, type Ware } from '../../content/wares.ts';
import { handle, provide, refuse, show, unmet, type Feature, type Reader } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { allHives, roomToPlace } from '../hives/index.ts';
import { give, noRoomFor, ownedCount } from '../inventory/index.ts';
import { cannotTrade, dealings, offersWith } from '../people/index.ts';
import { noHiveFor } from '../post/index.ts';
import { atLevel, levelOf, roomForHives } from '../progress/index.ts';
import { scenery, things } from '../world/index.ts';
import { beyondRation, drawRation, rations } from './rations.ts';
import { askingCents } from '../keeper/index.ts';
import { creditFor, owedCents, slate } from './slate.ts';

export { settleSlate } from './slate.ts';

const waresNow = (game: Reader, wares: readonly Ware[] = WARES): Ware[] =>
  wares
    .filter(({ listed }) => listed?.(game) ?? true)
    .map((ware) => ({ ...ware, cents: askingCents(game, ware.cents) }));
const wareOf = (game: Reader, item: string): Ware | undefined =>
  waresNow(
    game,
    WARES.filter((ware) => ware.item === item),
  )[0];

const SEVERAL = [2, 3, 4, 5, 10, 20];
/** Four packets sow the kitchen garden, and eight the back field. */
const SEVERAL_PACKETS = [2, 3, 4, 8];

const soldSingly = ({ item, shelf, onlyOne = false }: Ware): boolean => onlyOne || shelf === 'gear' || isLive(item);

function outOfSeason(game: Reader, { months, stockedIn }: Ware): Message | null {
  if (stockedIn && !stockedIn.includes(dateOf(today(game)).month))
    return message('refusal.seedOutOfSeason', { months: monthsNamed(stockedIn) });
  if (!months) return null;
  const [first, last] = months;
  const since = (month: Month): number =>
    (MONTHS.indexOf(month) - MONTHS.indexOf(first) + MONTHS.length) % MONTHS.length;
  return since(dateOf(today(game)).month) <= since(last)
    ? null
    : message('refusal.outOfSeason', { first: message(`month.${first}`), last: message(`month.${last}`) });
}

function backIn(game: Reader, ware: Ware): Message | null {
  const { months, stockedIn = months?.slice(0, 1) } = ware;
  if (!stockedIn || !outOfSeason(game, ware)) return null;
  const now = MONTHS.indexOf(dateOf(today(game)).month);
  return message(`month.${stockedIn.find((month) => MONTHS.indexOf(month) > now) ?? stockedIn[0]}`);
}

function wareView(game: Reader, ware: Ware): WareView {
  const { item, shelf, count = 1, level = 1 } = ware;
  const crop = cropSownBy(item);
  const label = message('offer.buy');
  return {
    look: { item },
    shelf,
    name: message(`item.${item}`),
    about: message(`item.${item}.about`),
    packet: crop ? { lines: packetOf(crop), tint: honeyTintOf(crop) } : null,
    count,
    owned: ownedCount(game, item),
    lockedUntilLevel: levelOf(game) < level ? level : null,
    backIn: backIn(game, ware),
    buy: game.offer(buy({ item }), label),
    several: soldSingly(ware)
      ? []
      : (crop ? SEVERAL_PACKETS : SEVERAL).map((times) => ({ times, offer: game.offer(buy({ item, times }), label) })),
  };
}

export const shop: Feature = {
  slices: [rations, slate],
  payment: {
    charge(game, { creditCents }) {
      if (creditCents) game.edit(slate).cents += creditCents;
    },
  },
  provisions: [
    provide(dealings, (game) => [
      { person: 'tanner' as const, trade: true, offer: () => game.offer(openShop({}), message('offer.openShop')) },
    ]),
    provide(things, (game) => [scenery('feed-supply', 'supply-counter', () => offersWith(game, 'tanner'))]),
  ],
  views: [
    show(shopView, (game) =>
      activityOf(game) === 'shop'
        ? {
            greeting:
              owedCents(game) > 0
                ? message('slate.greeting', { owedCents: owedCents(game) })
                : message(`counter.${dateOf(today(game)).season}`),
            wares: waresNow(game).map((ware) => wareView(game, ware)),
          }
        : null,
    ),
  ],
  handlers: [
    handle(openShop, {
      check: (game) => ({ refusals: [cannotTrade(game, 'tanner')] }),
      apply: (game) => turnTo(game, 'shop'),
    }),
    handle(buy, {
      check(game, { item, times = 1 }) {
        const ware = wareOf(game, item);
        if (!ware) return refuse(message('refusal.notSold'));
        const owned = ownedCount(game, item);
        const shortCents = creditFor(game, item, ware.cents * times);
        return {
          cost: {
            cents: ware.cents * times - shortCents,
            ...(shortCents > 0 && { creditCents: shortCents }),
            ...purchaseOf(item, (ware.count ?? 1) * times),
          },
          refusals: [
            ...unmet(game, [during('shop'), atLevel(ware.level ?? 1)]),
            outOfSeason(game, ware),
            beyondRation(game, ware, times),
            times > 1 && soldSingly(ware) && message('refusal.oneAtATime'),
            ware.onlyOne && owned > 0 && message('refusal.haveOne'),
            noRoomFor(game, { item, count: (ware.count ?? 1) * times }),
            isLive(item) && noHiveFor(game, item),
            item === 'complete-hive' &&
              allHives(game).length + owned + times > roomToPlace(game) &&
              message('refusal.yardFull', { hives: roomForHives(game) }),
          ],
          warnings: [
            ware.shelf === 'gear' && owned > 0 && message('warning.spare'),
            shortCents > 0 && message('slate.warning', { shortCents }),
          ],
        };
      },
      apply(game, { item, times = 1 }) {
        const ware = wareOf(game, item)!;
        const [count, cents] = [(ware.count ?? 1) * times, ware.cents * times];
        give(game, { item, count });
        drawRation(game, ware, times);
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
