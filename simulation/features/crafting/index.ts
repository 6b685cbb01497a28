import { z } from 'zod';
import {
  craft,
  crafted,
  craftingView,
  MOST_AT_ONCE,
  openStation,
  STATIONS,
  type RecipeView,
} from '#shared/contracts/crafting.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { message } from '#shared/protocol/message.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { RECIPES, STATION_PLACES, type Recipe } from '../../content/recipes.ts';
import { defineSlice, handle, on, provide, refuse, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityEnded, activityOf, turnTo } from '../activity/index.ts';
import { countOf, give, noRoomFor, take } from '../inventory/index.ts';
import { fixtureOf, outOfReach, scenery, things } from '../world/index.ts';

const slice = defineSlice('crafting', z.object({ station: z.enum(STATIONS).nullable() }), { station: null });

const recipesHere = (game: Reader): Recipe[] => RECIPES.filter(({ station }) => station === game.read(slice).station);
const recipeHere = (game: Reader, id: string): Recipe | undefined =>
  recipesHere(game).find((recipe) => recipe.id === id);

function recipeView(game: Reader, { id, makes, from }: Recipe): RecipeView {
  const making = (times: number) =>
    game.offer(craft({ recipe: id, times }), message(times > 1 ? 'offer.makeSeveral' : 'offer.makeOne', { times }));
  return {
    id,
    look: { item: makes },
    name: message(`item.${makes}`),
    about: message(`item.${makes}.about`),
    owned: countOf(game, makes),
    ingredients: from.map(([item, need]) => ({
      look: { item },
      name: message(`item.${item}`),
      need,
      have: countOf(game, item),
    })),
    makeOne: making(1),
    makeSeveral: Array.from({ length: MOST_AT_ONCE - 1 }, (_, i) => making(i + 2)).findLast(isEnabled) ?? null,
  };
}

export const crafting: Feature = {
  slices: [slice],
  provisions: [
    provide(things, (game) =>
      STATIONS.map((station) =>
        scenery(STATION_PLACES[station], station, () => [
          game.offer(openStation({ station }), message('offer.openStation')),
        ]),
      ),
    ),
  ],
  views: [
    show(craftingView, (game) => {
      const { station } = game.read(slice);
      return station && { station, recipes: recipesHere(game).map((recipe) => recipeView(game, recipe)) };
    }),
  ],
  handlers: [
    handle(openStation, {
      check: (game, { station }) => ({ refusals: [outOfReach(game, fixtureOf(STATION_PLACES[station], station))] }),
      apply(game, { station }) {
        turnTo(game, 'crafting');
        game.edit(slice).station = station;
      },
    }),
    handle(craft, {
      check(game, { recipe: id, times }) {
        const recipe = recipeHere(game, id);
        if (!recipe) return refuse(message('crafting.notHere'));
        const lacking = recipe.from.find(([item, need]) => countOf(game, item) < need * times);
        return {
          cost: { energy: recipe.energy * times, minutes: recipe.minutes * times },
          refusals: [
            lacking
              ? message('crafting.short', { item: message(`item.${lacking[0]}`) })
              : noRoomFor(game, { item: recipe.makes, count: times }),
          ],
          warnings: [recipe.warning?.(game, times)],
        };
      },
      apply(game, { recipe, times }) {
        const { makes: item, from } = recipeHere(game, recipe)!;
        for (const [part, need] of from) take(game, part, need * times);
        give(game, { item, count: times });
        game.emit(crafted, { look: { item }, count: times });
        const text = message('crafting.made', { item: message(`item.${item}`), count: times });
        game.emit(noticed, { tone: 'good', text, icon: { item } });
      },
    }),
  ],
  listeners: [
    on(activityEnded, (game, activity) => {
      if (activity === 'crafting') game.edit(slice).station = null;
    }),
  ],
  faults: (game) => [
    (activityOf(game) === 'crafting') !== !!game.read(slice).station && 'the station being worked at is not there',
  ],
};
