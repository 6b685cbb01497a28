import { dateOf } from '#shared/domain/calendar.ts';
import {
  CAKES_A_POUND,
  MOLD_IDS,
  MOLD_SHAPES,
  moldOf,
  WAX_ITEM_IDS,
  type MoldShape,
  type WaxItemId,
} from '#shared/domain/wax.ts';
import { today } from '../features/clock/index.ts';
import { stream, type Reader } from '../kernel/index.ts';
import type { Ware } from './wares.ts';

export const WAX_STACKS = Object.fromEntries(
  WAX_ITEM_IDS.map((item) => [item, MOLD_IDS.some((mold) => mold === item) ? 1 : 999]),
) as Record<WaxItemId, number>;

/** What each novelty mold costs, and how many cakes of wax fill it. */
export const MOLDS: Readonly<Record<MoldShape, { cents: number; cakes: number }>> = {
  honeybee: { cents: 16_00, cakes: 7 },
  hexagon: { cents: 8_00, cakes: 6 },
  leaf: { cents: 9_00, cakes: 6 },
  acorn: { cents: 10_00, cakes: 6 },
  pinecone: { cents: 14_00, cakes: 8 },
  flower: { cents: 12_00, cakes: 7 },
  bear: { cents: 20_00, cakes: 10 },
  sunflower: { cents: 15_00, cakes: 8 },
  skep: { cents: 18_00, cakes: 9 },
  corn: { cents: 17_00, cakes: 9 },
};

const MOLDS_A_WINTER = 4;

/** The ten are shuffled once and dealt in turn, so three winters bring them all. */
export function moldsOnOffer(game: Reader): MoldShape[] {
  const { year, season } = dateOf(today(game));
  if (season !== 'winter') return [];
  const luck = new Map(MOLD_SHAPES.map((shape) => [shape, stream(game.seed, 'molds', shape).next()]));
  const deck = MOLD_SHAPES.toSorted((a, b) => luck.get(a)! - luck.get(b)!);
  return Array.from({ length: MOLDS_A_WINTER }, (_, i) => deck[((year - 1) * MOLDS_A_WINTER + i) % deck.length]!);
}

const FROM_REAPING = ['reaping', 'kindlemonth'] as const;

export const WAX_WARES: readonly Ware[] = [
  { item: 'rendered-wax', shelf: 'chandlery', cents: 20_00, count: CAKES_A_POUND, weekly: 1, months: FROM_REAPING },
  { item: 'wicks', shelf: 'chandlery', cents: 3_00, count: 20 },
  { item: 'tea-light-mold', shelf: 'chandlery', cents: 8_00, onlyOne: true },
  { item: 'taper-mold', shelf: 'chandlery', cents: 12_00, onlyOne: true },
  { item: 'pillar-mold', shelf: 'chandlery', cents: 15_00, onlyOne: true },
  { item: 'linseed-oil', shelf: 'chandlery', cents: 4_00 },
  { item: 'balm-base', shelf: 'chandlery', cents: 5_00 },
  { item: 'dried-lavender', shelf: 'pantry', cents: 3_00 },
  { item: 'dried-chili', shelf: 'pantry', cents: 2_00 },
  { item: 'kraft-sleeve', shelf: 'wrapping', cents: 3_00, count: 5, months: FROM_REAPING },
  { item: 'kraft-box', shelf: 'wrapping', cents: 5_00, count: 3, months: FROM_REAPING },
  { item: 'ribbon', shelf: 'wrapping', cents: 4_00, count: 4, months: FROM_REAPING },
  ...MOLD_SHAPES.map((shape): Ware => ({
    item: moldOf(shape),
    shelf: 'molds',
    cents: MOLDS[shape].cents,
    listed: (game) => moldsOnOffer(game).includes(shape),
    onlyOne: true,
  })),
];
