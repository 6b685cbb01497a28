/** The packed meals that are cooked at home. */
export const DISH_IDS = [
  'radish-sandwich',
  'layer-salad',
  'creamed-cucumbers',
  'blt',
  'melon-cup',
  'bean-casserole',
  'scalloped-corn',
  'chili-flask',
  'buckwheat-cakes',
  'herb-tea',
  'prairie-tea',
  'honey-biscuits',
  'zucchini-bread',
  'shortcake',
  'pumpkin-bars',
  'shortbread',
] as const;
export type DishId = (typeof DISH_IDS)[number];

export const KITCHEN_ITEM_IDS = [
  ...DISH_IDS,
  'staples',
  'soy-flour',
  'thin-syrup',
  'thick-syrup',
  'candy-board',
  'bouquet',
  'garden-basket',
] as const;
export type KitchenItemId = (typeof KITCHEN_ITEM_IDS)[number];
