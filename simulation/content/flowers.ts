import type { BloomGrade, WildFlower } from '#shared/domain/flowers.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import type { Site } from '../biology/index.ts';

export interface Habit {
  /** The day on which it shows above ground, as MM-DD. */
  upOn: string;
  /** How many days its seed heads stand before it withers, or goes back to leaf. */
  seedDays: number;
  /** Patches to a hundred tiles of meadow, in an ordinary place. */
  patches: number;
  /** The most years that a patch lasts. */
  years: number;
  /** A new patch's radius in tiles, and what it gains each year. */
  radius: number;
  spread: number;
  /** The share of a patch's tiles that can hold a plant. */
  cover: number;
}

/** Dandelions scatter on the wind, clover and goldenrod creep into solid mats, and the sunflower is an annual. */
export const HABITS: Readonly<Record<WildFlower, Habit>> = {
  dandelion: { upOn: '03-26', seedDays: 14, patches: 1.7, years: 4, radius: 3.2, spread: 0.6, cover: 0.75 },
  whiteClover: { upOn: '04-02', seedDays: 18, patches: 1.8, years: 5, radius: 2.6, spread: 0.5, cover: 1 },
  bergamot: { upOn: '04-14', seedDays: 50, patches: 0.8, years: 6, radius: 1.8, spread: 0.25, cover: 1 },
  coneflower: { upOn: '04-20', seedDays: 60, patches: 0.8, years: 7, radius: 1.9, spread: 0.2, cover: 0.9 },
  sunflower: { upOn: '05-04', seedDays: 40, patches: 0.45, years: 2, radius: 1.7, spread: 0.5, cover: 0.9 },
  goldenrod: { upOn: '04-24', seedDays: 35, patches: 1, years: 8, radius: 1.8, spread: 0.25, cover: 1 },
  aster: { upOn: '04-28', seedDays: 24, patches: 0.9, years: 6, radius: 1.8, spread: 0.25, cover: 0.9 },
};

/** The least quality that earns each grade, where 1 is an ordinary year. */
export const BLOOM_GRADES: readonly (readonly [BloomGrade, number])[] = [
  ['S', 1.4],
  ['A', 1.18],
  ['B', 0.98],
  ['C', 0.8],
  ['D', 0.64],
  ['F', 0],
];

export const DANDELION_YEARS = {
  S: 'exceptional',
  A: 'good',
  B: 'average',
  C: 'average',
  D: 'poor',
  F: 'poor',
} as const satisfies Record<BloomGrade, string>;

/** The countryside that each outdoor place lies in. */
export const SITE_OF: Readonly<Partial<Record<PlaceId, Site>>> = {
  home: 'home',
  'cedar-bend': 'town',
  'community-garden': 'town',
  fairgrounds: 'town',
  'county-road': 'countyRoad',
  'timber-creek': 'timber',
  'harmon-farm': 'harmonFarm',
  'river-bottom': 'riverBottom',
};
