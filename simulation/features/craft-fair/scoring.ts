import type { CraftClass, CraftCriterion } from '#shared/domain/craft-fair.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Quality } from '#shared/domain/items.ts';
import { clamp, sum } from '#shared/domain/numbers.ts';
import { CLASSES } from '../../content/craft-fair.ts';
import { productCents, productOf } from '../../content/products.ts';
import { RECIPES } from '../../content/recipes/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { didWithin, timesDone } from '../deeds/index.ts';
import type { Stack } from '../inventory/index.ts';
import type { Entry } from './state.ts';

type Mark = Entry['marks'][CraftCriterion];

export const MOST_POINTS: Readonly<Record<CraftCriterion, number>> = { ambition: 30, materials: 30, finish: 40 };

const MEAD_POINTS: Readonly<Record<Quality, number>> = { rustic: 14, good: 20, fine: 25, superb: 30 };
const FIRST_TRY_POINTS = 22;

function materialsOf(game: Reader, stack: Stack): Mark {
  const { item, quality } = stack;
  if (quality) return { points: MEAD_POINTS[quality], note: MEAD_POINTS[quality] >= 25 ? 'clearMead' : 'plainMead' };
  if (item === 'tincture') return { points: 26, note: 'propolis' };
  const { cents, overParts } = productOf(item)!;
  if (overParts && item !== 'wax-gift-set') {
    // Standard honey scores 23, and each 45 cents by which the jar is better or worse moves that a point.
    const points = clamp(23 + Math.round((productCents(stack) - cents) / 45), 5, 30);
    return { points, note: points > 25 ? 'dryHoney' : points > 21 ? 'soundHoney' : 'wetHoney' };
  }
  return didWithin('made:rendered-wax', DAYS_A_YEAR)(game)
    ? { points: 19, note: 'boughtWax' }
    : { points: 28, note: 'ownWax' };
}

function finishOf(game: Reader, entered: CraftClass): Mark {
  const { ambition, batches } = CLASSES[entered];
  const made = sum(
    RECIPES.filter(({ makes }) => makes in ambition || (entered === 'mead' && makes === 'farmhouse-mead')).map(
      ({ makes, count, upTo = count }) => (2 * timesDone(game, `made:${makes}`)) / (count + upTo),
    ),
  );
  const practice = Math.min(1, made / batches);
  return {
    points: Math.round(FIRST_TRY_POINTS + practice * (MOST_POINTS.finish - FIRST_TRY_POINTS)),
    note: practice > 0.8 ? 'sure' : practice > 0.35 ? 'coming' : 'green',
  };
}

export function judge(game: Reader, entered: CraftClass, stack: Stack): Entry['marks'] {
  const points = CLASSES[entered].ambition[stack.item]!;
  return {
    ambition: { points, note: points >= 27 ? 'bold' : points >= 21 ? 'fair' : 'safe' },
    materials: materialsOf(game, stack),
    finish: finishOf(game, entered),
  };
}
