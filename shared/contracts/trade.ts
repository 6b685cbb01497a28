import { z } from 'zod';
import { ITEM_IDS, type HoneyGrade, type ItemLook } from '../domain/items.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';
import { slotIndex, type StackView } from './inventory.ts';

export const openShop = defineCommand('shop.open', z.object({}));
export const buy = defineCommand(
  'shop.buy',
  z.object({ item: z.enum(ITEM_IDS), times: z.int().min(1).max(99).optional() }),
);

export interface WareView {
  look: ItemLook;
  shelf:
    | 'gear'
    | 'woodenware'
    | 'bees'
    | 'supplies'
    | 'seeds'
    | 'chandlery'
    | 'molds'
    | 'vessels'
    | 'pantry'
    | 'wrapping'
    | 'building'
    | 'upkeep'
    | 'orchard'
    | 'saplings';
  name: Message;
  about: Message;
  /** Seed only: what is printed on the packet, and the colour of the honey that it makes, if any. */
  packet: { lines: Message[]; tint: number | null } | null;
  /** How many come in one purchase, and how many the player has. */
  count: number;
  owned: number;
  /** Set while the player is below the level that it needs. */
  lockedUntilLevel: number | null;
  /** The month in which it returns, while it is out of season. */
  backIn: Message | null;
  buy: Offer;
  /** Larger purchases, from the least. Empty for what is sold one at a time. */
  several: { times: number; offer: Offer }[];
}

/** Null outside the `shop` activity. */
export const shopView = defineView<{ greeting: Message; wares: WareView[] } | null>('shop');

export const openMarket = defineCommand('market.open', z.object({}));
export const sell = defineCommand('market.sell', z.object({ slot: slotIndex, all: z.boolean() }));

export const sellEverything = defineCommand('market.sellEverything', z.object({}));

export interface LotView {
  stack: StackView;
  /** Frank's verdict, on honey. */
  measured: { moisturePercent: number; grade: HoneyGrade } | null;
  /** How the price is made up, a line a part. */
  pricing: Message[];
  /** For one jar, one bucket, one piece or all the wax. */
  unitCents: number;
  sellOne: Offer;
  /** As many jars as Frank will still take this week, or as many of a craft as fetch a fair price. */
  sellAll: Offer | null;
  /** Crafts only: how keen the town is, and how much less after each sale, out of 100. */
  demand: { percent: number; drop: number } | null;
}

export interface AskedFor {
  look: ItemLook;
  name: Message;
  percent: number;
}

export interface PriceList {
  thisWeek: AskedFor;
  nextWeek: AskedFor;
  /** Today's price for a good one. `trend` is 1 in its season and -1 well out of it. */
  products: { look: ItemLook; name: Message; cents: number; pricing: Message[]; trend: number; best: Message }[];
  note: Message;
}

export interface MarketView {
  greeting: Message;
  /** Frank's word, in the week that he raises his limit. */
  news: Message | null;
  lots: LotView[];
  /** The dearest jars that he will still take, every bucket, all the wax, and crafts at a fair price. */
  sellEverything: Offer;
  /** What he buys by weight, without limit. */
  bulk: Message[];
  crafts: PriceList;
  /** The limit that comes next, the friendship that it takes, and the friendship that there is. */
  nextLimit: { jars: number; friendship: number; points: number } | null;
  jarsLeft: number;
  jarsAWeek: number;
  standing: { tier: Message; bonusPercent: number };
}

/** Null outside the `market` activity. */
export const marketView = defineView<MarketView | null>('market');

export const sold = defineEvent<{ look: ItemLook; count: number; cents: number }>('market.sold');
export const bought = defineEvent<{ look: ItemLook; count: number; cents: number }>('shop.bought');
