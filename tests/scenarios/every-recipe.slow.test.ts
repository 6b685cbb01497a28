import { expect, test } from 'vitest';
import { activityView, leave } from '#shared/contracts/activity.ts';
import { scrapePropolis } from '#shared/contracts/foraging.ts';
import { blueprintsView, openBlueprints } from '#shared/contracts/building.ts';
import { dateOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { MOLD_SHAPES, moldOf, WAX_ITEM_IDS } from '#shared/domain/wax.ts';
import { FRUIT_IDS, VESSEL_ITEM_IDS } from '#shared/domain/vessels.ts';
import { restUntil } from '#simulation/bots/errands.ts';
import { build } from '#simulation/bots/favors/making.ts';
import { use } from '#simulation/bots/walking.ts';
import { productOf, PRODUCTS } from '#simulation/content/products.ts';
import { RECIPES } from '#simulation/content/recipes/index.ts';
import type { Recipe } from '#simulation/content/recipes/recipe.ts';
import { botYears, createGame, type Game } from '#simulation/index.ts';
import { Maker } from '../support/maker.ts';
import { withFirstJars } from '../support/situations.ts';

// Neither game here is ever saved, loaded or edited. Between them they are given every recipe there is.
const isHomely = ({ station, gates }: Recipe) => (station === 'range' || station === 'workbench') && !gates;
const HOMELY = RECIPES.filter(isHomely);
const CRAFTS = RECIPES.filter((recipe) => !isHomely(recipe));

test('a new keeper makes all that is cooked or built in one year, but for a tea that waits on catalogue seed', () => {
  const maker = new Maker(withFirstJars().game, HOMELY);
  const { seat } = maker;
  function workUntil(day: number) {
    while (maker.unmade.length > 0 && seat.status().day < day) {
      maker.tendGarden();
      maker.work();
      maker.carry((item) => item.endsWith('-seeds') || HOMELY.some(({ makes }) => makes === item), 'chest');
      restUntil(seat, seat.status().day + 4);
    }
  }
  workUntil(DAYS_A_YEAR - 7);
  expect(maker.unmade).toEqual(['prairie-tea: no aniseHyssop']);
  maker.sendFor('aniseHyssop');
  workUntil(1.5 * DAYS_A_YEAR);
  expect(maker.unmade).toEqual([]);
}, 120_000);

const SUPPLIES = new Set<ItemId>([
  ...WAX_ITEM_IDS,
  ...VESSEL_ITEM_IDS,
  'beeswax',
  'axe',
  'log',
  'wood-scraps',
  'repair-pack',
]);

const BUILDINGS = { 'cellar-bench': 'fermentation-room', 'craft-station': 'craft-station' } as const;
const FRUIT_FOR_A_BATCH = 6;
const JARS_PUT_BY = 16;

/** Buys molds each winter, and from the second year gathers, builds and makes. */
function beforeTheBees(maker: Maker, built: Set<string>) {
  const { seat } = maker;
  const { year, season, month, weekday } = dateOf(seat.status().day);
  const next = Object.values(BUILDINGS).find((id) => !built.has(id));
  if (
    next &&
    seat.status().day >= 1.5 * DAYS_A_YEAR &&
    !build(seat, next) &&
    use(seat, 'drafting-board', openBlueprints)
  )
    for (const { id, state } of seat.see(blueprintsView)!.blueprints) if (state === 'built') built.add(id);
  if (weekday !== 'saturday' || (year === 1 && month !== 'deepcold')) return;
  if (month === 'deepcold') for (const shape of MOLD_SHAPES) maker.buy(moldOf(shape), 1);
  if (year === 2 && season === 'summer') maker.obtain('pressed-flower', MOLD_SHAPES.length);
  if (year === 2) for (const fruit of FRUIT_IDS) maker.obtain(fruit, FRUIT_FOR_A_BATCH);
  if (year >= 2) maker.work(({ station }) => !(station in BUILDINGS) || built.has(BUILDINGS[station]));
  maker.sell();
  maker.carry((item) => SUPPLIES.has(item), 'chest');
}

test('beside the careful keeper’s bees, every craft is made from what play provides, and Frank buys each', () => {
  const game = createGame(1);
  const maker = new Maker(game, CRAFTS);
  const { seat } = maker;
  const built = new Set<string>();
  const isDone = () => maker.unmade.length === 0 && maker.sold.size === PRODUCTS.length;
  // The bot keeps the bees. The maker takes the first hours of each day on which it gets up, and scrapes what it opens.
  const shared: Game = {
    ...game,
    run(command, sender) {
      const doing = command.id === leave.id && game.view(activityView.id);
      if (doing === 'inspection') game.run(scrapePropolis({}), 'player');
      const outcome = game.run(command, sender);
      if (doing === 'summary' && outcome.ok && !isDone()) beforeTheBees(maker, built);
      if (doing === 'harvest' && outcome.ok && seat.count('beeswax') > 0 && seat.status().day >= DAYS_A_YEAR) {
        maker.putJarsBy(JARS_PUT_BY);
        maker.carry((item) => item === 'beeswax', 'chest');
      }
      return outcome;
    },
  };
  const years = botYears(shared, 'careful', 1);
  for (let year = 1; year <= 5 && !isDone(); year++) years.next();

  expect(maker.unmade).toEqual([]);
  expect(PRODUCTS.filter(({ item }) => !(maker.sold.get(item)! > 0)).map(({ item }) => item)).toEqual([]);
}, 400_000);

test('whatever a craft recipe makes is sold, or goes into something else', () => {
  const unsold = CRAFTS.filter(({ makes }) => !productOf(makes)).map(({ makes }) => makes);
  expect(unsold.toSorted()).toEqual(['pressed-flower', 'rendered-wax', 'repair-pack']);
});

test('a recipe that asks for something unobtainable is named', () => {
  const maker = new Maker(createGame(1), [{ ...HOMELY[0]!, id: 'unheard-of', from: { 'queen-bee': 1 } }]);
  maker.work();
  expect(maker.unmade).toEqual(['unheard-of: no queen-bee']);
});
