import { PINS } from './county.ts';
import type { PollenColour } from './plants.ts';
import { PLACE_OF, type Site } from './yards.ts';

/** The county map's scale. */
export const METRES_A_DOT = 1000 / 60;
/** A second of waggling stands for about a kilometre. */
export const MS_A_METRE = 1;
export const LONGEST_RUN_MS = 3000;

export type MapSpot = readonly [x: number, y: number];

export const yardSpot = (site: Site): MapSpot => PINS[PLACE_OF[site]];

/** The close-up's strip of bees: a square for each heading, and a row for each kind and stride. */
export const DANCE_STRIP = { cell: 84, zoom: 1.15, headings: 48 } as const;
export const DANCE_FLOOR = 272;

export const POLLEN_TINTS: Readonly<Record<PollenColour, number>> = {
  yellow: 0xffdd5c,
  orange: 0xe98630,
  red: 0xc5503e,
  olive: 0xa3993f,
  brown: 0xad580f,
  cream: 0xfaeec4,
  violet: 0x9a55a8,
  blue: 0x33599a,
};
