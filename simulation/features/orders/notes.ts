import { noticed } from '#shared/contracts/notices.ts';
import { chooseOrder, dropOrder, openStand, takeOrder } from '#shared/contracts/orders.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { handle, type Reader } from '../../kernel/index.ts';
import { during, turnTo } from '../activity/index.ts';
import { fixtureOf, outOfReach } from '../world/index.ts';
import { customerOf, openOrders, orderById, orderOnTable, setTable, slice, withdraw, type Order } from './state.ts';
import { isShort } from './stock.ts';

const notPinned = (game: Reader, id: number): Message | null =>
  during('orders')(game) ?? (orderById(game, id) ? null : message('blending.noSuchOrder'));

/** A first order that has not been read asks for no more than is left, since Frank may have had most of it meanwhile. */
function cutToFit(game: Reader, order: Order): Order {
  if (order.stage !== 'unread' || game.read(slice).filled > 0 || !isShort(game, order)) return order;
  const smallest = {
    ...order,
    wants: { ...order.wants, pounds: 1 },
    cents: Math.round(order.cents / order.wants.pounds),
  };
  return isShort(game, smallest) ? order : smallest;
}

export const noteHandlers = [
  handle(openStand, {
    check: (game) => ({ refusals: [outOfReach(game, fixtureOf('home', 'honey-stand'))] }),
    apply(game) {
      const orders = openOrders(game).map((order) => cutToFit(game, order));
      turnTo(game, 'orders');
      setTable(game, orders.find(({ stage }) => stage === 'unread') ?? orders[0]);
      game.edit(slice).open = orders.map((order) => (order.stage === 'unread' ? { ...order, stage: 'read' } : order));
    },
  }),
  handle(chooseOrder, {
    check: (game, { order }) => ({ refusals: [notPinned(game, order)] }),
    apply(game, { order }) {
      if (orderOnTable(game)?.id !== order) setTable(game, orderById(game, order));
    },
  }),
  handle(takeOrder, {
    check: (game, { order }) => ({
      refusals: [
        notPinned(game, order) ?? (orderById(game, order)!.stage === 'taken' && message('blending.takenAlready')),
      ],
    }),
    apply(game, { order: id }) {
      game.edit(slice).open = openOrders(game).map((order) => (order.id === id ? { ...order, stage: 'taken' } : order));
      game.emit(noticed, { tone: 'good', text: message('blending.taken', { day: orderById(game, id)!.dueDay }) });
    },
  }),
  handle(dropOrder, {
    check(game, { order }) {
      const missing = notPinned(game, order);
      return {
        refusals: [missing],
        warnings: [!missing && !isShort(game, orderById(game, order)!) && message('blending.couldBeMet')],
      };
    },
    apply(game, { order: id }) {
      const order = orderById(game, id)!;
      withdraw(game, order);
      game.emit(noticed, { tone: 'info', text: message('blending.dropped', { customer: customerOf(order) }) });
    },
  }),
];
