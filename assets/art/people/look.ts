import type { Key } from '../paint/img.ts';
import type { STANCES } from './stances.ts';

/** The three western facings are these, mirrored. */
export const DRAWN_FACINGS = ['s', 'se', 'e', 'ne', 'n'] as const;
export type DrawnFacing = (typeof DRAWN_FACINGS)[number];

export type Paint = readonly [material: string, step: number];

export interface Build {
  /** Heights in pixels, from the ground to the hip and from the hip to the collar. */
  legs: number;
  trunk: number;
  /** Half the width of the shoulders. */
  shoulders: number;
  /** How far the belly stands out. */
  paunch: number;
  /** How far the head is carried forward and down. */
  stoop: number;
}

export interface Clothes {
  /** Character grids, 14 by 16, which are wrapped round the trunk. */
  front: string;
  back: string;
  paints: Key;
  sleeves: Paint;
  /** Bare forearms. */
  rolled?: boolean;
  plaid?: boolean;
  gloves?: Paint;
  trousers: Paint;
  cuffs: Paint;
  boots: Paint;
  /** Hangs from the waist to the knee. */
  apron?: Paint;
  /** Hides the thighs. Under it, `trousers` are stockings. */
  skirt?: Paint;
  longSkirt?: boolean;
}

/** Everything that makes one person differ from another. */
export interface Look {
  build: Build;
  skin: string;
  eyes: Paint;
  hair: {
    cut: 'tousled' | 'fringe' | 'curls' | 'bobbed' | 'swept';
    colour: string;
    worn?: 'beehive' | 'topknot' | 'high-tail' | 'bun' | 'ponytail';
  };
  features: readonly ('moustache' | 'beard' | 'spectacles')[];
  hat?: { kind: 'wide' | 'seed-cap' | 'flat-cap' | 'bucket' | 'stockman' | 'campaign'; paint: Paint };
  veil?: boolean;
  clothes: Clothes;
  /** Without one, the arms hang. */
  stance?: keyof typeof STANCES;
  cane?: boolean;
  /** In the right hand, unless that is busy. */
  carries?: 'clipboard' | 'toolbox' | 'staff' | 'spade';
  bag?: 'satchel' | 'rucksack';
  /** What the hands do in the `work` motion. */
  work: 'smoke' | 'gesture';
}
