/** Everything that a cell of honey or pollen can have come from. Saves hold these codes, so a code is never reused. */
export const SOURCE_CODES = {
  wildflower: 0,
  syrup: 1,
  maple: 2,
  willow: 3,
  dandelion: 4,
  fruitBlossom: 5,
  locust: 6,
  whiteClover: 7,
  sweetClover: 8,
  basswood: 9,
  bergamot: 10,
  coneflower: 11,
  soybean: 12,
  sunflower: 13,
  goldenrod: 14,
  aster: 15,
} as const;

export type Source = keyof typeof SOURCE_CODES;

export const SOURCES = Object.keys(SOURCE_CODES) as [Source, ...Source[]];

export type PollenColour = 'yellow' | 'orange' | 'red' | 'olive' | 'brown' | 'cream' | 'violet';

/** How each source looks: its pollen, and its honey from 0 (water white) to 4 (dark amber). */
export const SOURCE_COLOURS: Readonly<Record<Source, { pollen: PollenColour; honey: number }>> = {
  wildflower: { pollen: 'red', honey: 2 },
  syrup: { pollen: 'cream', honey: 0 },
  maple: { pollen: 'olive', honey: 2 },
  willow: { pollen: 'yellow', honey: 2 },
  dandelion: { pollen: 'orange', honey: 2 },
  fruitBlossom: { pollen: 'cream', honey: 1 },
  locust: { pollen: 'cream', honey: 0 },
  whiteClover: { pollen: 'brown', honey: 1 },
  sweetClover: { pollen: 'yellow', honey: 1 },
  basswood: { pollen: 'olive', honey: 0 },
  bergamot: { pollen: 'cream', honey: 2 },
  coneflower: { pollen: 'orange', honey: 2 },
  soybean: { pollen: 'olive', honey: 2 },
  sunflower: { pollen: 'yellow', honey: 3 },
  goldenrod: { pollen: 'orange', honey: 4 },
  aster: { pollen: 'yellow', honey: 3 },
};
