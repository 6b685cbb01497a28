import { openStand, ordersView } from '#shared/contracts/orders.ts';
import { message } from '#shared/protocol/message.ts';
import { DEMAND_A_POUND } from '../../content/customers.ts';
import { JAR_GRAMS } from '../../content/honey.ts';
import { on, provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityEnded, activityOf } from '../activity/index.ts';
import { calendarMarks } from '../clock/index.ts';
import { honeyExtracted } from '../harvest/index.ts';
import { saleDoubts } from '../market/index.ts';
import type { Stack } from '../inventory/index.ts';
import { questAnswer, questDone } from '../quests/index.ts';
import { scenery, things, type Placed } from '../world/index.ts';
import { noteHandlers } from './notes.ts';
import { addDemand, customerOf, openOrders, orderOnTable, pouredOnTable, setTable, slice } from './state.ts';
import { batchesOf, needs } from './stock.ts';
import { blending } from './table.ts';
import { viewOf } from './view.ts';

export { tendOrders } from './overnight.ts';

function stand(game: Reader): Placed {
  const notes = openOrders(game).length;
  const painted = !questDone('bob-stand')(game);
  const sign = questAnswer('bob-stand', 'sign', 'both')(game) ? 'mine' : 'both';
  return {
    ...scenery('home', 'honey-stand', () => [game.offer(openStand({}), message('offer.openStand', { notes }))]),
    ...(painted && { name: message(`thing.honey-stand.${sign}`) }),
    ...(notes > 0 && { look: { kind: 'sprite', sprite: `stand-notes-${notes}` } }),
  };
}

function pouredFromNowhere(game: Reader): boolean {
  const poured = pouredOnTable(game);
  return poured.some((id) => {
    const batch = batchesOf(game).find((other) => other.batch === id && other.state === 'sound');
    return poured.filter((other) => other === id).length > (batch?.pounds ?? 0);
  });
}

export const orders: Feature = {
  slices: [slice],
  handlers: [...noteHandlers, ...blending],
  views: [show(ordersView, (game) => (activityOf(game) === 'orders' ? viewOf(game) : null))],
  provisions: [
    provide(things, (game) => [stand(game)]),
    provide(saleDoubts, (game) => [
      (goods: readonly Stack[]) =>
        openOrders(game)
          .filter((order) => order.stage !== 'unread' && goods.some(({ honey }) => honey) && needs(game, order, goods))
          .map((order) => message('warning.orderNeedsIt', { customer: customerOf(order) })),
    ]),
    provide(calendarMarks, (game) =>
      openOrders(game).map((order) => (day: number) => {
        const text = message('mark.orderDue', { customer: customerOf(order) });
        return day === order.dueDay ? { text, routine: order.stage !== 'taken' } : null;
      }),
    ),
  ],
  listeners: [
    on(honeyExtracted, (game, { grams }) => addDemand(game, (grams / JAR_GRAMS) * DEMAND_A_POUND)),
    on(activityEnded, (game, activity) => {
      if (activity === 'orders') setTable(game, undefined);
    }),
  ],
  faults: (game) => [
    !!game.read(slice).table && !orderOnTable(game) && 'the order on the blending table is not pinned at the stand',
    pouredFromNowhere(game) && 'the blending table holds honey that the player does not have',
  ],
};
