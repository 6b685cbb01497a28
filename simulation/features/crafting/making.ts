import { craft, crafted, type Station } from '#shared/contracts/crafting.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { WEIGHED } from '../../content/items.ts';
import { batchFinished, batchStarted, type Recipe, type Waiting } from '../../content/recipes/recipe.ts';
import { STATION_SPECS } from '../../content/recipes/stations.ts';
import { definePoint, handle, refuse, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { countOf, describeStack, give, noRoomFor, take, type Stack } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { freePlaces, shelves } from './batches.ts';
import { partName, sourceOf } from './list.ts';
import { amountOf, gather, isUnchosenPrize, portionOf, slice, useUp, type Lot } from './pantry.ts';
import { recipesAt } from './stations.ts';

/** What makes the work at a station go easier: factors on its energy and its minutes. */
export const craftSavings = definePoint<{ station: Station; energy: number; minutes: number }>('crafting.savings');

function recipeHere(game: Reader, id: string): { recipe: Recipe; station: Station } | null {
  const { station } = game.read(slice);
  const recipe = station && recipesAt(game, station).find((one) => one.id === id);
  return recipe ? { recipe, station } : null;
}

function costOf(game: Reader, recipe: Recipe, station: Station, times: number): { energy: number; minutes: number } {
  const savings = game.gather(craftSavings).filter((saving) => saving.station === station);
  const of = (part: 'energy' | 'minutes'): number =>
    Math.ceil(savings.reduce((cost, saving) => cost * saving[part], recipe[part] * times));
  return { energy: of('energy'), minutes: of('minutes') };
}

/** The jars that honey was poured out of. */
function jarsEmptied({ from, keepsJars }: Recipe, times: number): Stack[] {
  const count = keepsJars ? 0 : (from['any-honey'] ?? 0) * times;
  return count ? [{ item: 'empty-jar', count }] : [];
}

function resultOf(game: Reader, recipe: Recipe, station: Station, uses: Lot[], amount: number): Stack {
  const used = uses.map(({ stack }) => stack);
  return portionOf({ item: recipe.makes, ...recipe.finish?.(game, used, station) }, amount);
}

function cannotWait(game: Reader, { vessel }: Waiting, station: Station, times: number): Message | false {
  if (freePlaces(game, station).length < (vessel ? times : 1))
    return message('crafting.noPlace', { room: STATION_SPECS[station].room });
  return (
    !!vessel &&
    countOf(game, vessel) < times &&
    message('crafting.noVessel', { item: partName(vessel), source: sourceOf(vessel) })
  );
}

export function finishBatch(game: Writer, recipe: Recipe, times: number, made: readonly Stack[]): void {
  if (recipe.xp) gainXp(game, recipe.xp * times);
  game.emit(batchFinished, { recipe, times, made });
}

function setAside(game: Writer, recipe: Recipe, station: Station, first: number, made: Stack[]): Message {
  const { days, vessel } = recipe.waits!;
  const [least, most] = days;
  if (vessel) take(game, vessel, made.length);
  for (const [i, yields] of (vessel ? made.map((stack) => [stack]) : [made]).entries()) {
    const [id, startDay] = [first + i, today(game)];
    const readyDay = startDay + stream(game.seed, 'crafting', 'days', id).int(least, most);
    const batch = {
      id,
      recipe: recipe.id,
      times: yields.length,
      station,
      startDay,
      readyDay,
      checkedDay: null,
      yields,
    };
    game.edit(shelves).waiting = [...game.read(shelves).waiting, { ...batch, place: freePlaces(game, station)[0]! }];
  }
  game.emit(batchStarted, { recipe, times: made.length });
  const item = partName(recipe.makes);
  return least === most
    ? message('crafting.startedExactly', { item, days: least })
    : message('crafting.started', { item, times: vessel ? made.length : 1, least, most });
}

export const making = handle(craft, {
  check(game, { recipe: id, times }) {
    const here = recipeHere(game, id);
    if (!here) return refuse(message('crafting.notHere'));
    const { recipe, station } = here;
    const { gates = [], tools = [], waits, count, upTo = count } = recipe;
    const { makings, short } = gather(game, recipe, times);
    const prize = !waits && !recipe.finish && makings.flat().find(({ stack }) => isUnchosenPrize(game, stack));
    const tool = tools.find((one) => countOf(game, one) === 0);
    const most = waits || short ? [] : makings.map((uses) => resultOf(game, recipe, station, uses, upTo));
    return {
      cost: costOf(game, recipe, station, times),
      refusals: [
        ...gates.map((gate) => gate(game)),
        tool && message('crafting.needsTool', { item: partName(tool), source: sourceOf(tool) }),
        short
          ? message('crafting.short', { item: partName(short), source: sourceOf(short) })
          : noRoomFor(game, ...most, ...jarsEmptied(recipe, times)),
        waits && cannotWait(game, waits, station, times),
      ],
      warnings: [
        recipe.warning?.(game, times),
        prize && message('crafting.prizeJar', { honey: describeStack(game, prize.stack).name }),
      ],
    };
  },
  apply(game, { recipe: id, times }) {
    const { recipe, station } = recipeHere(game, id)!;
    const { makes, method, count: least, upTo = least } = recipe;
    const { makings } = gather(game, recipe, times);
    const first = game.read(shelves).makings;
    const made = makings.map((uses, i) =>
      resultOf(game, recipe, station, uses, stream(game.seed, 'crafting', 'yield', first + i).int(least, upTo)),
    );
    const used = makings[0]!.map(({ stack }) => describeStack(game, stack).look);
    for (const use of makings.flat()) useUp(game, use);
    game.edit(shelves).makings += times;
    give(game, ...(recipe.waits ? [] : made), ...jarsEmptied(recipe, times));

    const look = recipe.waits ? { item: makes } : describeStack(game, made[0]!).look;
    const count = recipe.waits ? times : sumOf(made, amountOf);
    const item = partName(makes);
    const text = recipe.waits
      ? setAside(game, recipe, station, first, made)
      : WEIGHED.includes(makes)
        ? message('crafting.madeWeight', { item, grams: count })
        : message('crafting.made', { item, count, method });
    game.emit(crafted, { recipe: id, look, count, used });
    game.emit(noticed, { tone: 'good', text, icon: look });
    if (!recipe.waits) finishBatch(game, recipe, times, made);
  },
});
