import { noticed } from '#shared/contracts/notices.ts';
import { collectParcel, openPost, orderBees, postHandled, refundOrder, replaceOrder } from '#shared/contracts/post.ts';
import type { SupplierId } from '#shared/domain/stocks.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { SUPPLIERS } from '../../content/suppliers.ts';
import { handle, refuse, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { during, turnTo } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { give, noRoomFor } from '../inventory/index.ts';
import { cannotTrade } from '../people/index.ts';
import { friendshipOf } from '../friendship/index.ts';
import { levelOf } from '../progress/index.ts';
import { moveMoney } from '../wallet/index.ts';
import {
  nameOf,
  noHiveFor,
  ordersOf,
  placeOrder,
  priceOf,
  slice,
  strikeOff,
  type Order,
  type Wanted,
} from './orders.ts';
import { deliveryDays } from './shipping.ts';

const DAYS_ON_THE_ROAD = 2;

export function lockedOut(game: Reader, supplier: SupplierId): Message | null {
  const { level, introduction } = SUPPLIERS[supplier];
  return levelOf(game) >= level && friendshipOf(game, 'darlene') >= introduction
    ? null
    : message('refusal.unknownToBreeder', { level });
}

const outOfSeason = (game: Reader, { supplier, item }: Wanted): Message | false =>
  deliveryDays(today(game), supplier, item).length === 0 &&
  message(item === 'queen-bee' ? 'refusal.noQueensNow' : 'refusal.noColoniesNow');

const orderOf = (game: Reader, id: number): Order | undefined => ordersOf(game).find((order) => order.id === id);

function atCounter(game: Reader, id: number, refusals: (order: Order) => Verdict['refusals']): Verdict {
  const order = orderOf(game, id);
  return order
    ? { refusals: [during('post')(game), ...(refusals(order) ?? [])] }
    : refuse(message('refusal.noSuchOrder'));
}

function sendFor(game: Writer, wanted: Wanted): void {
  const { item, dueDay: day } = placeOrder(game, wanted);
  game.emit(postHandled, { deed: 'ordered', item, says: message('post.says.ordered', { day }) });
}

export const counter = [
  handle(openPost, {
    check: (game) => ({ refusals: [cannotTrade(game, 'june')] }),
    apply: (game) => turnTo(game, 'post'),
  }),
  handle(orderBees, {
    check: (game, wanted) => ({
      cost: { cents: priceOf(game, wanted), ledger: 'bees', memo: nameOf(wanted) },
      refusals: [
        during('post')(game),
        !SUPPLIERS[wanted.supplier].stocks.includes(wanted.stock) && message('refusal.notBred'),
        lockedOut(game, wanted.supplier) || outOfSeason(game, wanted) || noHiveFor(game, wanted.item),
      ],
    }),
    apply: sendFor,
  }),
  handle(collectParcel, {
    check: (game, input) =>
      atCounter(game, input.order, ({ item, dueDay: day, opened }) => [
        day > today(game) && message('refusal.notComeYet', { day }),
        opened && message('refusal.parcelOpened'),
        noRoomFor(game, { item, count: 1 }),
      ]),
    apply(game, input) {
      const order = orderOf(game, input.order)!;
      const { item, grade, stock } = order;
      if (order.dead) {
        game.edit(slice).orders = ordersOf(game).map((other) =>
          other.id === order.id ? { ...other, opened: true } : other,
        );
        return game.emit(postHandled, { deed: 'foundDead', item, says: message('post.says.foundDead') });
      }
      strikeOff(game, order);
      give(game, { item, count: 1, bees: { grade, stock } });
      game.emit(postHandled, { deed: 'handedOver', item, says: message(`post.says.handedOver.${item}`) });
      game.emit(noticed, { tone: 'good', text: message('post.collected', { bees: nameOf(order) }), icon: { item } });
    },
  }),
  handle(refundOrder, {
    check: (game, input) =>
      atCounter(game, input.order, ({ dueDay, opened }) => [
        !opened && dueDay - today(game) <= DAYS_ON_THE_ROAD && message('refusal.shipped'),
      ]),
    apply(game, input) {
      const order = orderOf(game, input.order)!;
      const cents = priceOf(game, order);
      strikeOff(game, order);
      moveMoney(game, cents, 'bees', message('post.refundOf', { bees: nameOf(order) }));
      game.emit(postHandled, { deed: 'refunded', item: order.item, says: message('post.says.refunded', { cents }) });
    },
  }),
  handle(replaceOrder, {
    check: (game, input) =>
      atCounter(game, input.order, (order) => [order.opened ? outOfSeason(game, order) : message('refusal.noClaim')]),
    apply(game, input) {
      const order = orderOf(game, input.order)!;
      strikeOff(game, order);
      sendFor(game, order);
    },
  }),
];
