import { noticed } from '#shared/contracts/notices.ts';
import {
  fillOrder,
  orderFilled,
  pour,
  testBatch,
  type Mixed,
  type Tick,
  type Wants,
} from '#shared/contracts/orders.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { LEAST_PERCENT_OF_FRANKS } from '../../content/customers.ts';
import { JAR_GRAMS, mix, nameOf, tintOf } from '../../content/honey.ts';
import { handle, refuse, type Reader } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import { noRoomFor } from '../inventory/index.ts';
import { priceOf } from '../market/index.ts';
import { gainStanding, gainXp, lifetimeXp, standingOf } from '../progress/index.ts';
import { moveMoney } from '../wallet/index.ts';
import { blendOf, isWithin, leftAfter, limitsOf, without } from './matching.ts';
import { customerOf, openOrders, orderOnTable, pouredOnTable, slice, tierOf, unpin, type Order } from './state.ts';
import { batchesOf, emptiedJars, hopefulLots, isShort, tested, useUp, whyUnfit, type Batch } from './stock.ts';

const batchById = (game: Reader, id: number): Batch | undefined => batchesOf(game).find(({ batch }) => batch === id);

function poundsOnTable(game: Reader): Batch[] {
  const batches = batchesOf(game);
  return pouredOnTable(game).flatMap((id) => batches.find(({ batch }) => batch === id) ?? []);
}

export function mixedOnTable(game: Reader): Mixed | null {
  const pounds = poundsOnTable(game);
  const last = pounds.at(-1);
  if (!last) return null;
  return {
    pounds: pounds.length,
    reading: blendOf(pounds.map(({ reading }) => reading)),
    tint: tintOf(mix(pounds.map(({ honey }) => ({ grams: JAR_GRAMS, blend: honey.blend })))),
    lastTint: tintOf(last.honey.blend),
  };
}

function wording({ pounds, colour, flavour, moisture }: Wants): Record<keyof Wants, Message | null> {
  return {
    pounds: message('blending.want.pounds', { pounds }),
    colour: colour && message('blending.want.colour', { ...colour }),
    flavour:
      flavour &&
      message('blending.want.flavour', { least: flavour.least, flavour: message(`flavour.${flavour.name}`) }),
    moisture: moisture && message('blending.want.moisture', { most: moisture.most / 10 }),
  };
}

export function ticksFor(game: Reader, { wants }: Order): Tick[] {
  const reading = mixedOnTable(game)?.reading;
  return [
    { want: 'pounds' as const, met: pouredOnTable(game).length === wants.pounds },
    ...limitsOf(wants).map((limit) => ({ want: limit.want, met: !!reading && isWithin(limit, reading) })),
  ].map((tick) => ({ ...tick, text: wording(wants)[tick.want]! }));
}

function whyNotYet(game: Reader, order: Order): Message | null {
  const unmet = ticksFor(game, order).find(({ met }) => !met);
  if (!unmet) return null;
  if (isShort(game, order)) return message('blending.short');
  if (unmet.want === 'moisture' && mixedOnTable(game)?.reading.moisture === null) return message('blending.untested');
  return message('blending.unmet', { want: unmet.text });
}

/** Whether this blend uses up honey that the other notes need, where another blend would not. */
function robsAnother(game: Reader, order: Order): boolean {
  const lots = hopefulLots(game);
  const others = openOrders(game)
    .filter((other) => other.id !== order.id && !isShort(game, other))
    .map(({ wants }) => wants);
  return !leftAfter(others, without(lots, pouredOnTable(game))) && !!leftAfter([order.wants, ...others], lots);
}

/** The price on the note, or more if the honey turns out to be worth more than that. */
function payFor(game: Reader, order: Order): number {
  const franks = sumOf(
    poundsOnTable(game),
    ({ honey }) => priceOf({ item: 'honey-jar', count: 1, honey }, standingOf(game).bonusPercent)!.cents,
  );
  return Math.max(order.cents, Math.ceil((franks * LEAST_PERCENT_OF_FRANKS) / 100_00) * 100);
}

function whyNoMore(game: Reader, order: Order, batch: Batch): Message | false {
  const poured = pouredOnTable(game);
  if (poured.length === order.wants.pounds) return message('blending.jarFull', { pounds: poured.length });
  return poured.filter((id) => id === batch.batch).length === batch.pounds && message('blending.allPoured');
}

export const blending = [
  handle(testBatch, {
    check(game, { batch: id }) {
      const [away, batch] = [during('orders')(game), batchById(game, id)];
      if (away || !batch) return refuse(away ?? message('blending.noSuchBatch'));
      return {
        cost: { minutes: 10 },
        refusals: [batch.reading.moisture !== null && message('blending.testedAlready')],
      };
    },
    apply(game, { batch }) {
      const { blend } = batchById(game, batch)!.honey;
      const found = tested(blend);
      game.edit(slice).known = [
        ...game.read(slice).known.filter((other) => other.batch !== batch),
        { batch, ...found },
      ];
      const values = { honey: nameOf(blend), moisture: found.moisture / 10 };
      game.emit(noticed, {
        tone: found.fermented ? 'bad' : 'info',
        text: message(found.fermented ? 'blending.testedWet' : 'blending.tested', values),
      });
    },
  }),
  handle(pour, {
    check(game, { batch: id, pounds }) {
      const [away, order, batch] = [during('orders')(game), orderOnTable(game), batchById(game, id)];
      if (away || !order || !batch) return refuse(away ?? message(order ? 'blending.noSuchBatch' : 'blending.noOrder'));
      if (pounds < 0) return { refusals: [!pouredOnTable(game).includes(id) && message('blending.nonePoured')] };
      return { refusals: [whyUnfit(batch) ?? whyNoMore(game, order, batch)] };
    },
    apply(game, { batch, pounds }) {
      const poured = pouredOnTable(game);
      game.edit(slice).table = {
        order: orderOnTable(game)!.id,
        poured: pounds > 0 ? [...poured, batch] : poured.toSpliced(poured.indexOf(batch), 1),
      };
    },
  }),
  handle(fillOrder, {
    check(game) {
      const [away, order] = [during('orders')(game), orderOnTable(game)];
      if (away || !order) return refuse(away ?? message('blending.noOrder'));
      const reason = whyNotYet(game, order) ?? noRoomFor(game, ...emptiedJars(game, pouredOnTable(game)));
      return {
        cost: { minutes: 10 },
        refusals: [reason],
        warnings: [!reason && robsAnother(game, order) && message('blending.robsAnother')],
      };
    },
    apply(game) {
      const order = orderOnTable(game)!;
      const { customer, note, wants } = order;
      const [mixed, ticks] = [mixedOnTable(game)!, ticksFor(game, order)];
      const [cents, xpBefore] = [payFor(game, order), lifetimeXp(game)];
      const { xp, standing } = tierOf(wants);
      useUp(game, pouredOnTable(game));
      unpin(game, order);
      if (game.read(slice).filled === 0) game.edit(slice).jarsOwed = true;
      game.edit(slice).filled += 1;
      moveMoney(game, cents, 'orders', customerOf(order));
      gainXp(game, xp);
      gainStanding(game, standing);
      game.emit(orderFilled, {
        customer,
        from: customerOf(order),
        thanks: message(`customer.${customer}.thanks.${note}`),
        wants,
        mixed,
        ticks,
        cents,
        tipCents: cents - order.cents,
        xp: lifetimeXp(game) - xpBefore,
        standing,
      });
    },
  }),
];
