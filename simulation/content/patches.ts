import type { Source } from '#shared/domain/plants.ts';

/** Where each wild plant grows thickest on the county map, as x, y, x, y... Willows keep to water, and beans to fields. */
export const STANDS: Readonly<Partial<Record<Source, readonly number[]>>> = {
  wildflower: [222, 205, 128, 128, 160, 215, 470, 268],
  maple: [288, 154, 92, 60, 84, 256, 384, 336],
  willow: [322, 126, 98, 112, 150, 326, 474, 334],
  dandelion: [262, 100, 176, 108, 196, 296, 372, 282],
  fruitBlossom: [194, 126, 208, 252, 330, 276],
  locust: [150, 184, 470, 214],
  whiteClover: [318, 174, 190, 240, 158, 48, 400, 270],
  sweetClover: [256, 184, 128, 164, 146, 262, 452, 240],
  basswood: [160, 234, 108, 176, 416, 348],
  bergamot: [286, 66, 196, 170, 176, 312, 352, 312],
  coneflower: [280, 212, 212, 56, 100, 190, 420, 212],
  soybean: [188, 196, 180, 64, 216, 286, 322, 300],
  sunflower: [352, 172, 112, 44, 188, 268, 400, 190],
  goldenrod: [300, 100, 84, 140, 162, 292, 338, 334],
  aster: [248, 232, 140, 198, 446, 200],
};
