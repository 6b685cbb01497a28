import type { Onlooker } from '#shared/contracts/world.ts';
import { dayOfYear, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { CraftClass } from '#shared/domain/craft-fair.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Facing, PersonId } from '#shared/domain/people.ts';
import { INFUSION_IDS, MEAD_IDS } from '#shared/domain/vessels.ts';
import { GIFT_SET_IDS, MOLD_SHAPES, noveltyOf } from '#shared/domain/wax.ts';

/** The third Sunday of Deepcold. */
export const CRAFT_FAIR_DAY = dayOfYear('deepcold', 21);
export const CRAFT_FAIR_HOURS = { fromMinute: 9 * 60, toMinute: 20 * 60 };

const daysToFair = (day: number): number => CRAFT_FAIR_DAY - (day % DAYS_A_YEAR);
export const isCraftFairDay = (day: number): boolean => daysToFair(day) === 0;
export const fairIsNear = (day: number): boolean => daysToFair(day) > 0 && daysToFair(day) <= 14;

/** The four stalls stand where the hall's chairs do. */
export const TABLES = {
  darlene: { x: 7, y: 7, w: 3, h: 1 },
  silas: { x: 12, y: 7, w: 3, h: 1 },
  kacey: { x: 7, y: 9, w: 3, h: 1 },
  keeper: { x: 12, y: 9, w: 3, h: 1 },
  judges: { x: 10, y: 6, w: 2, h: 1 },
};

export const CRAFT_FAIRGOERS: Readonly<Record<PersonId, { x: number; y: number; facing: Facing }>> = {
  darlene: { x: 7, y: 6, facing: 's' },
  silas: { x: 14, y: 6, facing: 's' },
  kacey: { x: 6, y: 9, facing: 'se' },
  bob: { x: 15, y: 9, facing: 'sw' },
  agnes: { x: 10, y: 5, facing: 's' },
  frank: { x: 17, y: 5, facing: 's' },
  june: { x: 5, y: 7, facing: 'e' },
  harwick: { x: 18, y: 7, facing: 'sw' },
  lloyd: { x: 4, y: 5, facing: 'se' },
  walt: { x: 6, y: 11, facing: 'ne' },
  tanner: { x: 16, y: 11, facing: 'nw' },
};

export const CRAFT_FAIR_CROWD: Onlooker[] = [
  { who: 'shopper-1', x: 16, y: 7, facing: 'w' },
  { who: 'shopper-3', x: 2, y: 7, facing: 'n' },
  { who: 'shopper-4', x: 5, y: 10, facing: 'ne' },
  { who: 'shopper-5', x: 14, y: 11, facing: 'n' },
];

const NOVELTIES = MOLD_SHAPES.map(noveltyOf);
const PLAIN_CANDLES = ['tea-light', 'taper-pair', 'pillar-candle'] as const;

/** What each neighbour may come looking for. They hint at it, and never name it. */
export const WISHES = {
  agnes: { tables: ['tea-light'], chicken: ['hot-honey'], hands: ['lip-balm'] },
  darlene: { tea: ['lavender-honey'], dinner: ['taper-pair'], sister: GIFT_SET_IDS },
  frank: { cellar: MEAD_IDS, window: NOVELTIES, sampler: ['sampler-box'] },
  harwick: { lips: ['lip-balm'], resin: ['tincture'], spoon: ['honey-jar', ...INFUSION_IDS] },
  june: { shelf: NOVELTIES, parcel: GIFT_SET_IDS, bath: ['tea-light'] },
  kacey: {
    fruit: ['apple-melomel', 'cherry-melomel', 'blackberry-melomel'],
    pizza: ['hot-honey'],
    cider: ['spiced-honey'],
  },
  lloyd: {
    marge: ['taper-pair', 'candle-bundle'],
    woods: ['novelty-leaf', 'novelty-acorn', 'novelty-pinecone', 'novelty-bear'],
    toddy: ['spiced-honey', 'farmhouse-mead'],
  },
  silas: { walnut: ['polish-tin'], square: ['pillar-candle', 'novelty-hexagon'], bread: ['honey-jar'] },
  tanner: { agnes: GIFT_SET_IDS, counter: ['polish-tin'], biscuit: ['honey-jar', 'hot-honey'] },
  walt: { outage: PLAIN_CANDLES, glass: ['farmhouse-mead', 'traditional-mead'], plain: ['honey-jar'] },
} as const satisfies Partial<Record<PersonId, Record<string, readonly ItemId[]>>>;

export type Customer = keyof typeof WISHES;
export const CUSTOMERS = Object.keys(WISHES) as Customer[];

/** Someone who finds what they came for pays over the price, and takes as many as their purse allows. */
export const DELIGHT = { percent: 30, purseCents: 20_00, friendship: 2 };

/** What may be entered in each class, with its points for ambition, and the batches that bring a perfect finish. */
export const CLASSES: Readonly<Record<CraftClass, { ambition: Partial<Record<ItemId, number>>; batches: number }>> = {
  candles: {
    ambition: {
      'tea-light': 16,
      'taper-pair': 21,
      'pillar-candle': 23,
      ...Object.fromEntries(NOVELTIES.map((item) => [item, 29])),
    },
    batches: 20,
  },
  infusions: { ambition: { 'hot-honey': 25, 'spiced-honey': 26, 'lavender-honey': 28 }, batches: 8 },
  mead: {
    ambition: { 'traditional-mead': 24, 'apple-melomel': 27, 'cherry-melomel': 29, 'blackberry-melomel': 30 },
    batches: 6,
  },
  handiwork: {
    ambition: {
      'polish-tin': 16,
      'lip-balm': 18,
      tincture: 23,
      'candle-bundle': 24,
      'wax-gift-set': 28,
      'sampler-box': 30,
    },
    batches: 14,
  },
};

/** Who else enters, what, and about how well. */
export const CRAFT_RIVALS: Readonly<Record<CraftClass, readonly (readonly [who: string, ItemId, points: number])[]>> = {
  candles: [
    ['darlene', 'novelty-skep', 89],
    ['pastor', 'pillar-candle', 79],
    ['june', 'taper-pair', 71],
    ['twins', 'novelty-bear', 62],
  ],
  infusions: [
    ['june', 'lavender-honey', 86],
    ['hruska', 'hot-honey', 78],
    ['lloyd', 'spiced-honey', 71],
    ['twins', 'hot-honey', 60],
  ],
  mead: [
    ['hruska', 'cherry-melomel', 88],
    ['kacey', 'apple-melomel', 81],
    ['pastor', 'traditional-mead', 74],
    ['lloyd', 'blackberry-melomel', 66],
  ],
  handiwork: [
    ['june', 'wax-gift-set', 87],
    ['silas', 'polish-tin', 78],
    ['harwick', 'tincture', 70],
    ['twins', 'lip-balm', 60],
  ],
};

export const CRAFT_PRIZES = {
  blue: { cents: 25_00, standing: 3, xp: 8 },
  red: { cents: 15_00, standing: 2, xp: 5 },
  white: { cents: 8_00, standing: 1, xp: 3 },
} as const;
