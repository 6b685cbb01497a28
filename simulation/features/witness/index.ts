import { buildingFinished } from '#shared/contracts/building.ts';
import { checkMade } from '#shared/contracts/checks.ts';
import { served } from '#shared/contracts/diner.ts';
import { foodEaten } from '#shared/contracts/eating.ts';
import { orderFilled } from '#shared/contracts/orders.ts';
import { giftGiven } from '#shared/contracts/people.ts';
import { postHandled } from '#shared/contracts/post.ts';
import { weighed } from '#shared/contracts/produce.ts';
import { bought } from '#shared/contracts/trade.ts';
import { DISH_IDS } from '#shared/domain/kitchen.ts';
import { batchFinished, batchStarted } from '../../content/recipes/recipe.ts';
import { FRIENDSHIP_TIERS } from '../../content/friendship.ts';
import { JAR_GRAMS, kindOf, varietalOf } from '../../content/honey.ts';
import { on, type Feature } from '../../kernel/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { friendshipGrew } from '../friendship/index.ts';
import { cropHarvested } from '../garden/index.ts';
import { honeyBottled, honeyExtracted } from '../harvest/index.ts';
import { arrived } from '../world/index.ts';
import { throughTheWinter, wintering } from './winters.ts';
import { inTheYard } from './yard.ts';

/** Turns other features' events into deeds. It stands apart from `deeds`, so that those features can read them too. */
export const witness: Feature = {
  slices: [wintering],
  listeners: [
    ...inTheYard,
    ...throughTheWinter,
    on(checkMade, (game, { hive, check }) => recordDeed(game, 'checked', { tags: [check], hive })),
    on(honeyExtracted, (game, { grams, indoors }) =>
      recordDeed(game, 'extracted', { count: Math.round(grams / JAR_GRAMS), tags: indoors ? ['indoors'] : [] }),
    ),
    on(honeyBottled, (game, { batch: { blend }, grams }) =>
      recordDeed(game, 'bottled', {
        tags: [kindOf(blend), varietalOf(blend) === kindOf(blend) && 'varietal'],
        count: Math.round(grams / JAR_GRAMS),
      }),
    ),
    on(orderFilled, (game) => recordDeed(game, 'filledOrder')),
    on(cropHarvested, (game, { crop, plants }) => recordDeed(game, 'harvested', { tags: [crop], count: plants })),
    on(weighed, (game, { lots }) => {
      for (const { crop, count } of lots) recordDeed(game, 'soldProduce', { tags: [crop], count });
    }),
    on(batchStarted, (game, { recipe, times }) => recordDeed(game, 'setAside', { tags: [recipe.makes], count: times })),
    on(batchFinished, (game, { made }) => {
      for (const { item, count } of made)
        recordDeed(game, 'made', { tags: [item, DISH_IDS.some((dish) => dish === item) && 'dish'], count });
    }),
    on(bought, (game, { look, count }) => recordDeed(game, 'bought', { tags: [look.item], count })),
    on(postHandled, (game, { deed }) => {
      if (deed === 'ordered') recordDeed(game, 'orderedBees');
    }),
    on(served, (game, { dish }) => {
      if (dish !== 'lunch') recordDeed(game, 'ate', { tags: ['diner'] });
    }),
    on(foodEaten, (game) => recordDeed(game, 'ate', { tags: ['packed'] })),
    on(buildingFinished, (game, { blueprint }) => recordDeed(game, 'built', { tags: [blueprint] })),
    on(giftGiven, (game, { person, item }) => recordDeed(game, 'gave', { tags: [person, item] })),
    on(friendshipGrew, (game, { from, to }) => {
      for (const tier of FRIENDSHIP_TIERS)
        if (from < tier.from && tier.from <= to) recordDeed(game, 'befriended', { tags: [tier.id] });
    }),
    on(arrived, (game, place) => recordDeed(game, 'visited', { tags: [place] })),
  ],
};
