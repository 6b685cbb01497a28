import { z } from 'zod';
import { LIVE_ITEMS, STOCKS, SUPPLIER_IDS, type LiveItem, type Stock, type SupplierId } from '../domain/stocks.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

const anOrder = z.object({ order: z.int().min(1) });

export const openPost = defineCommand('post.open', z.object({}));
export const orderBees = defineCommand(
  'post.order',
  z.object({ supplier: z.enum(SUPPLIER_IDS), item: z.enum(LIVE_ITEMS), stock: z.enum(STOCKS) }),
);
export const collectParcel = defineCommand('post.collect', anOrder);
/** For bees that came dead, or have not yet been shipped. */
export const refundOrder = defineCommand('post.refund', anOrder);
export const replaceOrder = defineCommand('post.replace', anOrder);

export interface ListingView {
  item: LiveItem;
  stock: Stock;
  /** When it would come. Null out of season. */
  arrives: Message | null;
  order: Offer;
}

export interface SupplierView {
  id: SupplierId;
  /** The percentage of its queens in each grade, worst first. */
  odds: { grade: string; percent: number }[];
  deadPercent: number;
  /** What the player still lacks in order to deal with them. */
  locked: Message | null;
  stocks: Stock[];
  listings: ListingView[];
}

export interface OrderView {
  id: number;
  item: LiveItem;
  name: Message;
  /** A parcel is `waiting` until it is opened, whatever is inside. */
  stage: 'coming' | 'waiting' | 'dead';
  note: Message;
  offers: Offer[];
}

export interface PostView {
  greeting: Message;
  suppliers: SupplierView[];
  /** Soonest first. */
  orders: OrderView[];
}

/** Null outside the `post` activity. */
export const postView = defineView<PostView | null>('post');

/** What June has just done at the counter, and what she says of it. */
export const postHandled = defineEvent<{
  deed: 'ordered' | 'handedOver' | 'foundDead' | 'refunded';
  item: LiveItem;
  says: Message;
}>('post.handled');
