import { dateOf, SEASONS, weekOf, type Month } from '#shared/domain/calendar.ts';
import type { HoneyGrade, ItemId, Quality } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { MOLD_SHAPES, noveltyOf, type MoldShape } from '#shared/domain/wax.ts';
import type { Stack } from '../features/inventory/index.ts';
import { stream } from '../kernel/index.ts';
import { isSyrupy, measure, varietalOf } from './honey.ts';

export const JAR_CENTS: Readonly<Record<HoneyGrade, number>> = {
  premium: 11_20,
  standard: 8_00,
  economy: 6_40,
  fermented: 0,
};
export const VARIETAL_PERCENT = 15;

export interface Product {
  item: ItemId;
  /** What shoppers ask for it by. The ten novelty candles are one line, and so are the three fruit meads. */
  line: string;
  /** The list price of a good one. For something worth what went into it, this is with standard honey. */
  cents: number;
  /** How it is priced from the worth of what went into it. */
  overParts?: { cents: number } | { percent: number };
  /** What it fetches in spring, summer, fall and winter, as percentages of the list price. */
  seasons: readonly [number, number, number, number];
  /** In this month it fetches `ITS_MONTH_PERCENT`, whatever the season. */
  month?: Month;
  /** The percentage by which each one sold lowers the price of the next. */
  drop: number;
  /** What remedy buyers add to its price. They also halve its drop. */
  remedyPercent?: number;
}

const ITS_MONTH_PERCENT = 145;
export const ASKED_FOR_PERCENT = 30;
/** Selling in a batch stops at the first, and Frank takes no more under the second. */
export const FAIR_PRICE_PERCENT = 70;
export const LEAST_PERCENT = 40;
export const REMEDY_FRIENDSHIP = 40;

export const QUALITY_PERCENT: Readonly<Record<Quality, number>> = { rustic: -10, good: 0, fine: 15, superb: 30 };

const NOVELTIES: Readonly<Record<MoldShape, readonly [cents: number, Month]>> = {
  honeybee: [16_00, 'greening'],
  hexagon: [15_00, 'wideClover'],
  leaf: [15_00, 'reaping'],
  acorn: [15_00, 'fullEarth'],
  pinecone: [17_00, 'deepcold'],
  flower: [16_00, 'quickening'],
  bear: [18_00, 'kindlemonth'],
  sunflower: [17_00, 'highSun'],
  skep: [18_00, 'wideClover'],
  corn: [18_00, 'fullEarth'],
};

const product = (item: ItemId, cents: number, seasons: Product['seasons'], drop: number, own?: Partial<Product>) => ({
  item,
  line: item,
  cents,
  seasons,
  drop,
  ...own,
});

export const PRODUCTS: readonly Product[] = [
  product('tea-light', 1_80, [110, 145, 105, 110], 2),
  product('taper-pair', 9_00, [95, 70, 95, 115], 12),
  product('pillar-candle', 12_00, [85, 75, 125, 130], 8),
  ...MOLD_SHAPES.map((shape) => {
    const [cents, month] = NOVELTIES[shape];
    return product(noveltyOf(shape), cents, [85, 85, 90, 100], 12, { line: 'novelty', month });
  }),
  product('lip-balm', 3_00, [85, 70, 90, 105], 9, { remedyPercent: 10 }),
  product('polish-tin', 8_00, [120, 85, 95, 85], 13),

  product('lavender-honey', 10_00, [125, 110, 100, 100], 5, { overParts: { cents: 2_00 } }),
  product('hot-honey', 11_00, [90, 120, 105, 90], 5, { overParts: { cents: 3_00 } }),
  product('spiced-honey', 10_00, [90, 85, 120, 125], 5, { overParts: { cents: 2_00 } }),

  product('farmhouse-mead', 12_00, [105, 125, 115, 110], 6),
  product('traditional-mead', 18_00, [100, 120, 100, 135], 8),
  product('apple-melomel', 22_00, [85, 85, 125, 105], 10, { line: 'melomel' }),
  product('cherry-melomel', 25_00, [120, 90, 80, 85], 10, { line: 'melomel' }),
  product('blackberry-melomel', 28_00, [80, 115, 90, 85], 10, { line: 'melomel' }),
  product('tincture', 8_00, [100, 85, 100, 115], 14, { remedyPercent: 50 }),

  product('candle-bundle', 21_25, [100, 85, 105, 120], 10, { overParts: { percent: 25 } }),
  product('sampler-box', 30_42, [100, 120, 100, 115], 10, { overParts: { percent: 30 } }),
  product('wax-gift-set', 29_44, [115, 85, 100, 120], 10, { overParts: { percent: 28 } }),
];

const BY_ITEM = new Map(PRODUCTS.map((one) => [one.item, one]));
export const productOf = (item: ItemId): Product | undefined => BY_ITEM.get(item);

const LINES = [...new Set(PRODUCTS.map(({ line }) => line))];

/** The list price of one jar or one product, before quality, season and demand. */
export function productCents({ item, honey, cents }: Pick<Stack, 'item' | 'honey' | 'cents'>): number {
  if (honey) {
    const percent = isSyrupy(honey.blend) ? 0 : 100 + (varietalOf(honey.blend) ? VARIETAL_PERCENT : 0);
    return Math.round((JAR_CENTS[measure(honey.blend).grade] * percent) / 100);
  }
  const { overParts, cents: listed = 0 } = productOf(item) ?? {};
  if (!overParts || cents === undefined) return listed;
  return 'cents' in overParts ? cents + overParts.cents : Math.round((cents * (100 + overParts.percent)) / 100);
}

/** The worth of what went into each of so many pieces, which is kept on their stack. */
export const partsCents = (used: readonly Stack[], pieces = 1): number =>
  Math.round(sumOf(used, (stack) => productCents(stack) * stack.count) / pieces);

export function seasonPercent({ seasons, month }: Product, day: number): number {
  const date = dateOf(day);
  return date.month === month ? ITS_MONTH_PERCENT : seasons[SEASONS.indexOf(date.season)]!;
}

/** Every line has its week before any has another, in an order that is dealt afresh each time and is the same in every game. */
export function lineAskedFor(day: number): string {
  const dice = stream(Math.floor(weekOf(day) / LINES.length), 'askedFor');
  const dealt = LINES.map((line) => ({ line, place: dice.next() })).toSorted((a, b) => a.place - b.place);
  return dealt[weekOf(day) % LINES.length]!.line;
}
