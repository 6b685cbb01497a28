import {
  chooseOrder,
  DARKEST,
  dropOrder,
  fillOrder,
  pour,
  takeOrder,
  testBatch,
  type BatchView,
  type BlendView,
  type NoteView,
  type OrdersView,
} from '#shared/contracts/orders.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { ORDER_TIERS } from '../../content/customers.ts';
import { nameOf, tintOf } from '../../content/honey.ts';
import type { Reader } from '../../kernel/index.ts';
import { areAlike, PLAIN_CONSTRAINTS } from './devising.ts';
import { customerOf, openOrders, orderOnTable, pouredOnTable, slice, type Order } from './state.ts';
import { batchesOf, isShort, whyUnfit, type Batch } from './stock.ts';
import { mixedOnTable, ticksFor } from './table.ts';

const noteOf = (game: Reader, order: Order): NoteView => ({
  id: order.id,
  from: customerOf(order),
  text: message(`customer.${order.customer}.note.${order.note}`),
  wants: order.wants,
  cents: order.cents,
  dueDay: order.dueDay,
  taken: order.stage === 'taken',
  short: isShort(game, order),
  choose: game.offer(chooseOrder({ order: order.id }), customerOf(order)),
});

function describe(game: Reader, one: Batch): BatchView {
  const { batch, honey, pounds, reading } = one;
  return {
    batch,
    name: nameOf(honey.blend),
    day: honey.day,
    tint: tintOf(honey.blend),
    inBucket: one.bucketed > 0,
    pounds,
    poured: pouredOnTable(game).filter((id) => id === batch).length,
    reading,
    unfit: whyUnfit(one),
    more: game.offer(pour({ batch, pounds: 1 }), message('offer.pourMore')),
    less: game.offer(pour({ batch, pounds: -1 }), message('offer.pourLess')),
    test: reading.moisture === null ? game.offer(testBatch({ batch }), message('offer.testBatch')) : null,
  };
}

const blendFor = (game: Reader, order: Order): BlendView => ({
  order: order.id,
  mixed: mixedOnTable(game),
  ticks: ticksFor(game, order),
  fill: game.offer(fillOrder({}), message('offer.fillOrder')),
  take: order.stage === 'taken' ? null : game.offer(takeOrder({ order: order.id }), message('offer.takeOrder')),
  drop: game.offer(dropOrder({ order: order.id }), message('offer.dropOrder')),
});

/** How the table works, or what it would take to bring the next note. */
function hintFor(game: Reader, batches: readonly Batch[]): Message {
  const { open, filled, demand } = game.read(slice);
  const tier = ORDER_TIERS.findLast(({ after }) => after <= filled)!;
  const fit = batches.filter(({ state }) => state === 'sound' || state === 'fresh');
  if (ORDER_TIERS.indexOf(tier) >= PLAIN_CONSTRAINTS && fit.length > 0 && areAlike(fit))
    return message(
      fit.every(({ reading }) => reading.colour > DARKEST / 2) ? 'blending.hint.dark' : 'blending.hint.plain',
    );
  if (tier === ORDER_TIERS.at(-1) && fit.some(({ reading }) => reading.moisture === null))
    return message('blending.hint.test');
  if (open.length > 0) return message('blending.hint.how');
  if (sumOf(fit, ({ pounds }) => pounds) < tier.pounds[0]) return message('blending.hint.noHoney');
  return message(demand < tier.pounds[0] ? 'blending.hint.sated' : 'blending.hint.soon');
}

export function viewOf(game: Reader): OrdersView {
  const [order, batches] = [orderOnTable(game), batchesOf(game)];
  return {
    notes: openOrders(game).map((one) => noteOf(game, one)),
    batches: batches.map((batch) => describe(game, batch)),
    blend: order ? blendFor(game, order) : null,
    hint: hintFor(game, batches),
  };
}
