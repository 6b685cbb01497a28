// What the post-mortem's painters and its screen must agree on.
import { COMB_MATERIALS, COMB_WIDTH } from './combArt.ts';

/** What lies in a dead hive is baked twice: for the naked eye, and for the glass. */
export const REMAINS_ZOOMS = { eye: 1, glass: 4 } as const;
export type RemainsSize = keyof typeof REMAINS_ZOOMS;

/** A dead bee is baked at this many headings, and anything else in as many variants. */
export const REMAINS_VARIANTS = 8;

/** In the comb's units. The rails are on three sides, and the landing board is along the fourth. */
export const BOTTOM_BOARD = { width: COMB_WIDTH, height: 900, rail: 44, landing: 130 } as const;

/** A box set out on the bench, in a close-up's pixels. `top` is how far its open top runs back. */
export const SET_OUT = { width: 132, top: 50, rim: 6, pitch: 12, front: { deep: 50, super: 34 } } as const;

/** The bottom board as it lies beside the boxes. */
export const BOARD_SET_OUT = { width: 132, height: 66 } as const;

/** The dead lose their shine, and their fur mats and darkens. */
export const REMAINS_MATERIALS = {
  ...COMB_MATERIALS,
  amber: ['shadow:0', 'soil:0', 'honey:1:2', 'wood:3:4', 'wax:4:5'],
  coat: ['shadow:0', 'soil:0:3', 'soil:4'],
  wing: ['soil:0:2', 'soil:4:5', 'white:4:5'],
  honeyed: 'honey',
  mold: ['grass:0', 'grass:1', 'white:2', 'white:3:5'],
  varroa: ['barn:1', 'barn:2', 'honey:1', 'skinFair:1', 'skinFair:3'],
  weathered: ['shadow:0:1', 'soil:0:4'],
} as const;
