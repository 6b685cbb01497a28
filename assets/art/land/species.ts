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
    [-50, -70, 36, 25],
    [48, -78, 40, 26],
    [-26, -106, 46, 32],
    [30, -116, 42, 31],
    [-4, -140, 34, 22],
    [-2, -80, 34, 22],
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
    [-24, -68, 42, 32],
    [26, -72, 42, 34],
    [-3, -104, 56, 38],
    [4, -134, 34, 25],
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
    [-40, -84, 28, 27],
    [40, -88, 29, 28],
    [0, -112, 54, 32],
    [-4, -84, 24, 20],
  ],
  leaf: 'oak',
  lobe: 13,
  bark: 'wood',
  girth: 6.5,
  fork: 44,
  crook: 2,
};

export const BASSWOOD: Species = {
  masses: [
    [-24, -52, 32, 24],
    [24, -54, 32, 25],
    [0, -82, 44, 30],
    [2, -112, 26, 22],
  ],
  leaf: 'maple',
  lobe: 13,
  bark: 'wood',
  girth: 6.5,
  fork: 28,
};

export const BIRCH: Species = {
  masses: [
    [-16, -58, 21, 17],
    [16, -72, 22, 20],
    [-9, -92, 26, 22],
    [4, -114, 19, 17],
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
    [-24, -48, 25, 16],
    [24, -54, 26, 17],
    [-2, -72, 34, 19],
    [0, -56, 18, 14],
  ],
  leaf: 'redbud',
  lobe: 9,
  bark: 'wood',
  girth: 3.8,
  fork: 20,
  crook: 2,
};

const apple = (crook: number, ...masses: Mass[]): Species => ({
  masses: masses.map(([x, y, a, b]) => [x * 1.1, y, a * 1.15, b * 1.18]),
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
