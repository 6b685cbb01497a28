import { z } from 'zod';
import { LIVE_ITEMS, STOCKS, SUPPLIER_IDS, type LiveItem } from '#shared/domain/stocks.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { GRADES } from '../../biology/index.ts';
import { rollGrade, SUPPLIERS } from '../../content/suppliers.ts';
import { defineSlice, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { askingCents } from '../keeper/index.ts';
import { today } from '../clock/index.ts';
import { giftsWaiting } from '../gifts/index.ts';
import { allHives, emptyHives } from '../hives/index.ts';
import { countOf, ownedCount } from '../inventory/index.ts';
import { roomForHives } from '../progress/index.ts';
import { deliveryDays } from './shipping.ts';

const orderSchema = z.object({
  id: z.int().min(1),
  supplier: z.enum(SUPPLIER_IDS),
  item: z.enum(LIVE_ITEMS),
  stock: z.enum(STOCKS),
  dueDay: z.int().min(0),
  /** Both are rolled with the order. The grade is never shown, and death only once the parcel is opened. */
  grade: z.enum(GRADES),
  dead: z.boolean(),
  /** Only a parcel of dead bees stays on the books once opened, until it is refunded or replaced. */
  opened: z.boolean(),
});

export type Order = z.infer<typeof orderSchema>;
export type Wanted = Pick<Order, 'supplier' | 'item' | 'stock'>;

export const slice = defineSlice('post', z.object({ placed: z.int().min(0), orders: z.array(orderSchema) }), {
  placed: 0,
  orders: [],
});

export const ordersOf = (game: Reader): readonly Order[] => game.read(slice).orders;
export const priceOf = (game: Reader, { supplier, item }: Wanted): number =>
  askingCents(game, SUPPLIERS[supplier].cents[item]);
export const nameOf = ({ item, stock }: Wanted): Message =>
  message(`post.lot.${item}`, { stock: message(`stock.${stock}`) });

export function placeOrder(game: Writer, { supplier, item, stock }: Wanted): Order {
  const id = ++game.edit(slice).placed;
  const random = stream(game.seed, 'post', id);
  const order = {
    id,
    supplier,
    item,
    stock,
    dueDay: random.pick(deliveryDays(today(game), supplier, item)),
    grade: rollGrade(supplier, random),
    dead: random.chance(SUPPLIERS[supplier].deadPercent / 100),
    opened: false,
  };
  game.edit(slice).orders = [...ordersOf(game), order].toSorted((a, b) => a.dueDay - b.dueDay);
  return order;
}

export function strikeOff(game: Writer, { id }: Order): void {
  game.edit(slice).orders = ordersOf(game).filter((order) => order.id !== id);
}

const spokenFor = (game: Reader, item: LiveItem): number =>
  countOf(game, item) + giftsWaiting(game, item) + ordersOf(game).filter((order) => order.item === item).length;

export const beesOnTheWay = (game: Reader): boolean => spokenFor(game, 'package-bees') + spokenFor(game, 'nuc') > 0;

/** Why there is no hive for one more, counting the bees in the bag, on the porch and on order. */
export function noHiveFor(game: Reader, item: LiveItem): Message | false {
  const [all, empty] = [allHives(game).length, emptyHives(game).length];
  if (item === 'queen-bee') return spokenFor(game, item) >= all - empty && message('refusal.noColonyForQueen');
  const room = roomForHives(game);
  const homes = empty + Math.max(0, Math.min(ownedCount(game, 'complete-hive'), room - all));
  if (spokenFor(game, 'package-bees') + spokenFor(game, 'nuc') < homes) return false;
  if (giftsWaiting(game, 'package-bees') > 0) return message('refusal.packageOnPorch');
  return homes > 0 ? message('refusal.hivesSpokenFor') : message('refusal.noEmptyHive', { hives: room });
}
