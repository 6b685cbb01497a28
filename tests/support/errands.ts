import { dinerView } from '#shared/contracts/diner.ts';
import { postView } from '#shared/contracts/post.ts';
import { Player } from './player.ts';
import { edited, withHiveToFill } from './situations.ts';

/** Waits for June to open, if it is early. */
export const atJunes = (player = withHiveToFill()) =>
  player.wait(Math.max(0, 7 * 60 - player.status.minute)).use('post-counter', 'openPost');

export const listing = (player: Player, supplier: string, item: string, stock = 'italian') =>
  player
    .see(postView)
    .suppliers.find(({ id }) => id === supplier)!
    .listings.find((other) => other.item === item && other.stock === stock)!.order;

/** In the farmhouse, on the morning that a package from River Valley comes. */
export function withParcelWaiting({ dead }: { dead: boolean }) {
  const buyer = atJunes();
  buyer.do(listing(buyer, 'riverValley', 'package-bees', 'carniolan')).leave();
  const player = edited(buyer, ({ post }) => Object.assign(post.orders[0], { dead, grade: 'D' }));
  while (!player.rest(20).news.some(({ text }) => text.key === 'mark.parcel'));
  return player;
}

export const withEnergy = (player: Player, left: number) =>
  edited(player, ({ energy }) => {
    energy.left = left;
  });

export const dish = (player: Player, id: string) =>
  player.see(dinerView).dishes.find((other) => other.id === id)!.order;

export function afterEating(id: string, player = new Player()) {
  player.use('diner-counter', 'openDiner');
  return player.do(dish(player, id)).leave();
}
