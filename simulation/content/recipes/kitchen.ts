import { chapter, type Recipe } from './recipe.ts';

const lunch = chapter({ station: 'range', chapter: 'lunches', method: 'mix', energy: 1, minutes: 10 });
const hot = chapter({ station: 'range', chapter: 'hot', method: 'simmer', energy: 2, minutes: 30 });
const baked = chapter({ station: 'range', chapter: 'baking', method: 'mix', energy: 3, minutes: 40 });
const feed = chapter({ station: 'range', chapter: 'feed', method: 'simmer', energy: 1, minutes: 10 });
const gift = chapter({ station: 'range', chapter: 'gifts', method: 'wrap', keepsJars: true, energy: 1, minutes: 10 });

export const KITCHEN: readonly Recipe[] = [
  lunch('radish-sandwich', 2, { radish: 3, chives: 1, staples: 1 }),
  lunch('layer-salad', 1, { lettuce: 2, pea: 3, radish: 1 }),
  lunch('creamed-cucumbers', 2, { cucumber: 3, dill: 1, staples: 1 }),
  lunch('blt', 1, { tomato: 2, basil: 1, staples: 1 }),
  lunch('melon-cup', 2, { muskmelon: 1, basil: 1 }),

  hot('bean-casserole', 1, { bean: 5, thyme: 1, staples: 1 }),
  hot('scalloped-corn', 1, { sweetCorn: 3, 'any-herb': 1, staples: 1 }),
  hot('chili-flask', 1, { chili: 2, tomato: 3, bean: 3 }),
  hot('buckwheat-cakes', 3, { buckwheat: 3, 'any-honey': 1, staples: 1 }, { method: 'mix' }),
  hot('herb-tea', 2, { lemonBalm: 2, catnip: 1 }, { energy: 1, minutes: 10 }),
  hot('prairie-tea', 2, { aniseHyssop: 1, bergamot: 1, coneflower: 1 }, { energy: 1, minutes: 10 }),

  baked('honey-biscuits', 3, { 'any-honey': 1, staples: 1 }),
  baked('zucchini-bread', 4, { zucchini: 2, 'any-honey': 1, staples: 1 }),
  baked('shortcake', 3, { strawberry: 4, 'any-honey': 1, staples: 1 }),
  baked('pumpkin-bars', 4, { pumpkin: 1, 'any-honey': 1, staples: 1 }),
  baked('shortbread', 4, { lavender: 2, 'any-honey': 1, staples: 1 }),

  feed('thin-syrup', 2, { sugar: 1 }),
  feed('thick-syrup', 1, { sugar: 1 }),
  feed('candy-board', 1, { sugar: 2, lumber: 1 }, { energy: 2, minutes: 30 }),
  feed('pollen-patty', 8, { 'soy-flour': 1, sugar: 1 }, { method: 'mix', energy: 3, minutes: 30 }),

  gift('bouquet', 1, { 'any-flower': 5 }),
  gift('garden-basket', 1, { 'any-vegetable': 6, 'any-herb': 2, 'any-honey': 1 }),
];
