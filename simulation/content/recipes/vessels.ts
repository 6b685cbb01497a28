import { dateOf } from '#shared/domain/calendar.ts';
import { QUALITIES, type HoneyGrade, type Quality } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { today } from '../../features/clock/index.ts';
import type { Stack } from '../../features/inventory/index.ts';
import { hasCraftBonus } from '../../features/milestones/index.ts';
import { standingOf } from '../../features/progress/index.ts';
import type { Requirement } from '../../kernel/index.ts';
import { measure, varietalOf, type Blend } from '../honey.ts';
import { partsCents } from '../products.ts';
import { chapter, type Recipe } from './recipe.ts';

export const TINCTURE_GRAMS = 227;
export const MEAD_DAYS = [56, 84] as const;
const JARS_A_PACKET = 6;
export const MELOMEL_STANDING = 400;

/** These add up to a place in `QUALITIES`, rounded down. */
const TIERS = { varietal: 1, cellar: 1, clarity: 1 };
const GRADE_TIERS: Readonly<Record<HoneyGrade, number>> = { premium: 1, standard: 0, economy: -1, fermented: -1 };

function meanOver(used: readonly Stack[], tiersOf: (blend: Blend) => number): number {
  const jars = used.flatMap(({ honey, count }) => (honey ? Array.from({ length: count }, () => honey.blend) : []));
  return sumOf(jars, tiersOf) / jars.length;
}

const gradeTiers = (blend: Blend): number => GRADE_TIERS[measure(blend).grade];
const qualityAt = (tiers: number): Quality => QUALITIES.findLast((_, tier) => tier <= tiers) ?? 'rustic';

const fermented: NonNullable<Recipe['finish']> = (game, used, station) => ({
  quality: qualityAt(
    meanOver(used, (blend) => gradeTiers(blend) + (varietalOf(blend) ? TIERS.varietal : 0)) +
      (station === 'cellar-bench' ? TIERS.cellar : 0) +
      (hasCraftBonus(game, 'mead-clarity') ? TIERS.clarity : 0),
  ),
});

const fromYear =
  (year: number): Requirement =>
  (game) =>
    dateOf(today(game)).year >= year ? null : message('crafting.fromYear', { year });

const respected: Requirement = (game) =>
  standingOf(game).points >= MELOMEL_STANDING ? null : message('crafting.needsStanding', { points: MELOMEL_STANDING });

const steeped = { station: 'vessel-shelf', method: 'steep' } as const;

const infusion = chapter({
  ...steeped,
  chapter: 'infusions',
  energy: 3,
  minutes: 20,
  xp: 3,
  keepsJars: true,
  waits: { days: [3, 5], vessel: 'mason-jar' },
  finish: (_, used) => ({ cents: partsCents(used, JARS_A_PACKET) }),
});

const mead = chapter({
  station: 'cellar-bench',
  method: 'steep',
  chapter: 'meads',
  energy: 8,
  minutes: 60,
  xp: 12,
  upTo: 5,
  waits: { days: MEAD_DAYS, vessel: 'fermenter', notes: 'mead' },
  finish: fermented,
});

const melomel: Partial<Recipe> = {
  energy: 10,
  minutes: 80,
  xp: 15,
  gates: [fromYear(3), respected],
  waits: { days: [70, 98], vessel: 'fermenter', notes: 'melomel' },
};

const tincture = chapter({ ...steeped, chapter: 'infusions', energy: 3, minutes: 20, xp: 8, gates: [fromYear(2)] });

export const VESSEL_RECIPES: readonly Recipe[] = [
  infusion('lavender-honey', JARS_A_PACKET, { 'any-honey': JARS_A_PACKET, 'dried-lavender': 1 }),
  infusion('hot-honey', JARS_A_PACKET, { 'any-honey': JARS_A_PACKET, 'dried-chili': 1 }),
  infusion('spiced-honey', JARS_A_PACKET, { 'any-honey': JARS_A_PACKET, 'spice-packet': 1 }),
  tincture(
    'tincture',
    3,
    { propolis: TINCTURE_GRAMS, 'grain-alcohol': 1 },
    { upTo: 6, waits: { days: [28, 42], vessel: 'mason-jar', notes: 'tincture' } },
  ),

  mead('traditional-mead', 4, { 'any-honey': 4, 'wine-yeast': 1 }),
  mead('apple-melomel', 4, { 'any-honey': 4, apples: 6, 'wine-yeast': 1 }, melomel),
  mead('cherry-melomel', 4, { 'any-honey': 4, cherries: 6, 'wine-yeast': 1 }, melomel),
  mead('blackberry-melomel', 4, { 'any-honey': 4, blackberries: 6, 'wine-yeast': 1 }, melomel),
  mead(
    'farmhouse-mead',
    3,
    { 'any-honey': 3, 'wine-yeast': 1 },
    {
      ...steeped,
      upTo: 4,
      energy: 5,
      minutes: 40,
      xp: 8,
      waits: { days: MEAD_DAYS, vessel: 'ceramic-crock', notes: 'crock' },
    },
  ),
];
