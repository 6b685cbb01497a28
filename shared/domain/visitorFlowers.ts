import type { CropId } from './crops.ts';

/** The flower on which a visitor to each crop is drawn. Close relatives share one. */
export const FLOWER_OF_CROP = {
  radish: 'radish',
  lettuce: 'lettuce',
  pea: 'pea',
  strawberry: 'strawberry',
  bean: 'bean',
  cucumber: 'melon',
  zucchini: 'squash',
  tomato: 'tomato',
  chili: 'chili',
  sweetCorn: 'tassel',
  muskmelon: 'melon',
  pumpkin: 'squash',
  chives: 'chives',
  basil: 'mint',
  thyme: 'thyme',
  lavender: 'lavender',
  dill: 'dill',
  lemonBalm: 'mint',
  catnip: 'mint',
  aniseHyssop: 'lavender',
  buckwheat: 'buckwheat',
  borage: 'borage',
  phacelia: 'phacelia',
  crimsonClover: 'clover',
  cosmos: 'cosmos',
  sunflower: 'sunflower',
  alfalfa: 'alfalfa',
  mustard: 'mustard',
  coneflower: 'coneflower',
  bergamot: 'bergamot',
} as const satisfies Record<CropId, string>;

export type VisitorFlower = (typeof FLOWER_OF_CROP)[CropId];
