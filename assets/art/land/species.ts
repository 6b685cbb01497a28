import type { Mass } from './crown.ts';

export interface Species {
  /** Measured from the foot of the trunk, so heights are negative. */
  masses: readonly Mass[];
  leaf: string;
  lobe: number;
  bark: string;
  girth: number;
  fork: number;
  /** How far the trunk bows sideways. */
  crook?: number;
  habit?: 'weeping' | 'fruiting';
}

/** Bur oak: broader than it is tall, in ragged tiers. */
export const OAK: Species = {
  masses: [
    [-46, -76, 34, 22],
    [44, -82, 38, 23],
    [-22, -108, 42, 28],
    [26, -118, 38, 27],
    [-4, -136, 26, 17],
    [0, -88, 26, 16],
  ],
  leaf: 'oak',
  lobe: 15,
  bark: 'wood',
  girth: 10,
  fork: 42,
  crook: 2,
};

export const MAPLE: Species = {
  masses: [
    [0, -74, 54, 38],
    [-3, -104, 44, 36],
    [2, -132, 26, 22],
  ],
  leaf: 'maple',
  lobe: 16,
  bark: 'wood',
  girth: 7.5,
  fork: 34,
};

/** A vase of bare limbs under an umbrella. */
export const ELM: Species = {
  masses: [
    [-36, -94, 26, 24],
    [36, -98, 27, 25],
    [0, -118, 46, 24],
  ],
  leaf: 'oak',
  lobe: 13,
  bark: 'wood',
  girth: 6.5,
  fork: 40,
};

export const BASSWOOD: Species = {
  masses: [
    [-20, -54, 28, 22],
    [20, -56, 28, 23],
    [0, -82, 36, 28],
    [2, -112, 19, 20],
  ],
  leaf: 'maple',
  lobe: 13,
  bark: 'wood',
  girth: 6.5,
  fork: 28,
};

export const BIRCH: Species = {
  masses: [
    [-14, -60, 18, 15],
    [15, -74, 18, 17],
    [-8, -92, 21, 19],
    [4, -114, 15, 15],
  ],
  leaf: 'willow',
  lobe: 9,
  bark: 'white',
  girth: 3.6,
  fork: 44,
  crook: -2,
};

export const WILLOW: Species = {
  masses: [
    [-38, -80, 25, 22],
    [38, -84, 26, 22],
    [-12, -110, 32, 22],
    [18, -106, 28, 22],
  ],
  leaf: 'willow',
  lobe: 13,
  bark: 'wood',
  girth: 8,
  fork: 44,
  crook: -4,
  habit: 'weeping',
};

/** Flat-topped, and all pink before its leaves come. */
export const REDBUD: Species = {
  masses: [
    [-22, -52, 22, 14],
    [22, -57, 23, 14],
    [-2, -72, 30, 16],
  ],
  leaf: 'redbud',
  lobe: 9,
  bark: 'wood',
  girth: 3.8,
  fork: 20,
  crook: 2,
};

const apple = (crook: number, ...masses: Mass[]): Species => ({
  masses,
  crook,
  leaf: 'apple',
  lobe: 11,
  bark: 'wood',
  girth: 5,
  fork: 22,
  habit: 'fruiting',
});

export const APPLES = [
  apple(3, [-22, -48, 22, 18], [22, -52, 24, 19], [0, -70, 30, 20]),
  apple(-3, [-16, -56, 28, 24], [24, -46, 19, 15], [10, -74, 22, 17]),
  apple(2, [0, -54, 36, 23], [-8, -76, 22, 15]),
];
