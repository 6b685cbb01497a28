import {
  collectParcel,
  orderBees,
  refundOrder,
  replaceOrder,
  type ListingView,
  type OrderView,
  type PostView,
  type SupplierView,
} from '#shared/contracts/post.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { LIVE_ITEMS, SUPPLIER_IDS, type SupplierId } from '#shared/domain/stocks.ts';
import { message } from '#shared/protocol/message.ts';
import { SUPPLIERS } from '../../content/suppliers.ts';
import type { Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { lockedOut } from './counter.ts';
import { nameOf, ordersOf, priceOf, type Order, type Wanted } from './orders.ts';
import { deliveryDays, lastDayFor } from './shipping.ts';

function listingView(game: Reader, wanted: Wanted): ListingView {
  const days = deliveryDays(today(game), wanted.supplier, wanted.item);
  const [firstDay, lastDay] = [days[0]!, days.at(-1)!];
  return {
    item: wanted.item,
    stock: wanted.stock,
    arrives: days.length > 0 ? message('post.arrives', { firstDay, lastDay, choices: days.length }) : null,
    order: game.offer(orderBees(wanted), message('offer.orderBees')),
  };
}

function supplierView(game: Reader, supplier: SupplierId): SupplierView {
  const { odds, deadPercent, stocks } = SUPPLIERS[supplier];
  return {
    id: supplier,
    odds: odds.map(([grade, percent]) => ({ grade, percent })),
    deadPercent,
    locked: lockedOut(game, supplier),
    stocks: [...stocks],
    listings: stocks.flatMap((stock) => LIVE_ITEMS.map((item) => listingView(game, { supplier, item, stock }))),
  };
}

function orderView(game: Reader, order: Order): OrderView {
  const { id, item, dueDay } = order;
  const which = { order: id };
  const known = { id, item, name: nameOf(order) };
  if (order.opened) {
    const offers = [
      game.offer(replaceOrder(which), message('offer.replaceBees')),
      game.offer(refundOrder(which), message('offer.refundBees', { cents: priceOf(game, order) })),
    ];
    return { ...known, stage: 'dead', note: message('post.note.dead'), offers };
  }
  if (dueDay > today(game)) {
    const offers = [game.offer(refundOrder(which), message('offer.cancelOrder'))];
    return { ...known, stage: 'coming', note: message('post.note.coming', { day: dueDay }), offers };
  }
  const offers = [game.offer(collectParcel(which), message('offer.collectParcel'))];
  return { ...known, stage: 'waiting', note: message('post.note.waiting', { day: lastDayFor(dueDay) }), offers };
}

export function viewOf(game: Reader): PostView {
  const orders = ordersOf(game).map((order) => orderView(game, order));
  const pressing = orders.find(({ stage }) => stage !== 'coming');
  return {
    greeting: message(`post.greeting.${pressing?.stage ?? dateOf(today(game)).season}`),
    suppliers: SUPPLIER_IDS.map((supplier) => supplierView(game, supplier)),
    orders,
  };
}
