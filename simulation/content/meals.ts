import type { ItemId } from '#shared/domain/items.ts';
import type { BuffId, MealId } from '#shared/domain/meals.ts';

export const MEALS: Readonly<Record<MealId, { cents: number; energy: number; buff: BuffId }>> = {
  breakfast: { cents: 9_00, energy: 40, buff: 'hearty' },
  looseMeat: { cents: 6_00, energy: 30, buff: 'brisk' },
  tenderloin: { cents: 11_00, energy: 60, buff: 'steady' },
  chili: { cents: 10_00, energy: 45, buff: 'keen' },
  pie: { cents: 5_00, energy: 20, buff: 'sharp' },
};

export const SACK_LUNCH = { cents: 7_00, energy: 35 };

/** How long after one meal the next must wait. */
export const FULL_MINUTES = 4 * 60;
export const SNACKS_A_DAY = 5;

export interface Food {
  energy: number;
  buff?: BuffId;
  /** It can be had between meals. */
  snack?: boolean;
}

/** Whatever can be eaten out of the bag. */
export const FOODS: Readonly<Partial<Record<ItemId, Food>>> = {
  'sack-lunch': SACK_LUNCH,
  'radish-sandwich': { energy: 25 },
  'layer-salad': { energy: 30, buff: 'brisk' },
  'creamed-cucumbers': { energy: 25 },
  blt: { energy: 45, buff: 'brisk' },
  'melon-cup': { energy: 20 },
  'bean-casserole': { energy: 50, buff: 'steady' },
  'scalloped-corn': { energy: 50, buff: 'hearty' },
  'chili-flask': { energy: 40, buff: 'keen' },
  'buckwheat-cakes': { energy: 55, buff: 'hearty' },
  'herb-tea': { energy: 5, buff: 'steady', snack: true },
  'prairie-tea': { energy: 5, buff: 'keen', snack: true },
  'honey-biscuits': { energy: 30 },
  'zucchini-bread': { energy: 40 },
  shortcake: { energy: 35, buff: 'sharp' },
  'pumpkin-bars': { energy: 35, buff: 'keen' },
  shortbread: { energy: 10, buff: 'sharp', snack: true },
  radish: { energy: 3, snack: true },
  lettuce: { energy: 3, snack: true },
  pea: { energy: 2, snack: true },
  strawberry: { energy: 4, snack: true },
  bean: { energy: 2, snack: true },
  cucumber: { energy: 4, snack: true },
  tomato: { energy: 4, snack: true },
  sweetCorn: { energy: 5, snack: true },
  muskmelon: { energy: 8, snack: true },
  apples: { energy: 6, snack: true },
  cherries: { energy: 4, snack: true },
  blackberries: { energy: 5, snack: true },
};

/** What each buff multiplies: the energy of work, walking speed, stings, XP, and the chance of the queen being hidden. */
export const BUFF_FACTORS: Readonly<Record<BuffId, number>> = {
  hearty: 0.7,
  brisk: 1.25,
  steady: 0.5,
  keen: 1.2,
  sharp: 0.25,
};
