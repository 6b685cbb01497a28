import {
  craft,
  MOST_AT_ONCE,
  swapIngredient,
  type IngredientView,
  type RecipeView,
  type Sort,
  type Station,
} from '#shared/contracts/crafting.ts';
import { CROPS, isProduce } from '#shared/domain/crops.ts';
import { ITEM_IDS, type ItemId, type Quality } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { FOODS } from '../../content/meals.ts';
import { WEIGHED } from '../../content/items.ts';
import { productOf } from '../../content/products.ts';
import { RECIPES } from '../../content/recipes/index.ts';
import type { Part, Recipe } from '../../content/recipes/recipe.ts';
import { FOUND } from '../../content/recipes/sources.ts';
import type { Reader } from '../../kernel/index.ts';
import { describeBuff } from '../buffs/index.ts';
import { describeStack } from '../inventory/index.ts';
import { amountAtHand, amountOf, gather, lotName, lotsFor, partsOf, sortAsked } from './pantry.ts';

/** What is pictured for a sort of which the player has none. */
const EXAMPLES: Readonly<Record<Sort, ItemId>> = {
  vegetable: 'tomato',
  herb: 'thyme',
  flower: 'cosmos',
  honey: 'honey-jar',
  infusion: 'spiced-honey',
};

const itemAsked = (part: Part): ItemId => ITEM_IDS.find((item) => item === part) ?? EXAMPLES[sortAsked(part)!];

/** A station as a message can select on it. */
export const wordFor = (station: Station): string => station.replace('-', '_');

export const partName = (part: Part): Message => message(sortAsked(part) ? `crafting.${part}` : `item.${part}`);

export function sourceOf(part: Part): Message {
  const sort = sortAsked(part);
  const item = itemAsked(part);
  if (FOUND[item]) return message(`crafting.source.${FOUND[item]}`);
  if (sort === 'flower') return message('crafting.source.flowers');
  if (sort && sort !== 'infusion')
    return message(sort === 'honey' ? 'crafting.source.hives' : 'crafting.source.garden');
  if (isProduce(item)) return message('crafting.source.sown', { month: message(`month.${CROPS[item].sowIn[0]}`) });
  const made = RECIPES.find(({ makes }) => makes === item);
  if (!made) return message('crafting.source.tanner');
  if (made.chapter === 'sawn') return message('crafting.source.sawn');
  return message('crafting.source.made', { station: wordFor(made.station) });
}

function ingredientView(game: Reader, part: Part, need: number, kind?: 'tool' | 'vessel'): IngredientView {
  const sort = sortAsked(part);
  const stacks = lotsFor(game, part).map(({ stack }) => stack);
  const first = stacks[0] && describeStack(game, stacks[0]);
  return {
    look: first?.look ?? { item: itemAsked(part) },
    name: first?.name ?? partName(part),
    sort,
    kind: kind ?? (WEIGHED.includes(itemAsked(part)) ? 'weighed' : 'counted'),
    need,
    have: sumOf(stacks, amountOf),
    source: sourceOf(part),
    swap:
      sort && new Set(stacks.map(lotName)).size > 1
        ? game.offer(swapIngredient({ sort }), message('offer.swapIngredient', { sort }))
        : null,
  };
}

function labelOf({ method, makes, count, upTo, waits }: Recipe, times: number): Message {
  if (waits)
    return waits.vessel ? message('offer.startBatch', { times }) : message('offer.setAside', { count: count * times });
  if (WEIGHED.includes(makes)) return message('offer.makeWeight', { grams: count * times });
  if (upTo) return message('offer.makeBatch', { times });
  return message('offer.make', { station: method === 'nail' ? 'workbench' : 'range', count: count * times });
}

/** Honey that has not been measured keeps its grade to itself, and so does whatever is made of it. */
function qualityForeseen(game: Reader, recipe: Recipe, station: Station): Quality | null {
  if (!recipe.finish) return null;
  const { makings, short } = gather(game, recipe, 1);
  const used = makings.flat().map(({ stack }) => stack);
  if (short || used.some((stack) => stack.honey && !describeStack(game, stack).look.grade)) return null;
  return recipe.finish(game, used, station).quality ?? null;
}

export function recipeView(game: Reader, recipe: Recipe, station: Station): RecipeView {
  const { id, method, makes, count, upTo = count, tools = [], gates = [], waits } = recipe;
  const making = (times: number) => game.offer(craft({ recipe: id, times }), labelOf(recipe, times));
  const makeOne = making(1);
  const food = FOODS[makes];
  const several = isEnabled(makeOne) ? Array.from({ length: MOST_AT_ONCE - 1 }, (_, i) => making(i + 2)) : [];
  return {
    id,
    chapter: message(`crafting.chapter.${recipe.chapter}`),
    method,
    look: { item: makes },
    name: message(`item.${makes}`),
    about: message(`item.${makes}.about`),
    count,
    upTo,
    weighed: WEIGHED.includes(makes),
    owned: amountAtHand(game, makes),
    cents: productOf(makes)?.cents ?? null,
    locked: gates.map((gate) => gate(game)).find(Boolean) ?? null,
    waits: waits ? { days: waits.days, vessel: waits.vessel ?? null } : null,
    quality: qualityForeseen(game, recipe, station),
    food: food ? { energy: food.energy, buff: food.buff ? describeBuff(food.buff) : null } : null,
    ingredients: [
      ...partsOf(recipe).map(({ part, need }) => ingredientView(game, part, need)),
      ...tools.map((tool) => ingredientView(game, tool, 1, 'tool')),
      ...(waits?.vessel ? [ingredientView(game, waits.vessel, 1, 'vessel')] : []),
    ],
    makeOne,
    makeSeveral: several.findLast(isEnabled) ?? null,
  };
}
