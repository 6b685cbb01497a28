import { expect, test } from 'vitest';
import { plantTree, tendTree } from '#shared/contracts/trees.ts';
import { buy } from '#shared/contracts/trade.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { isWalkable } from '#shared/maps/index.ts';
import { TREE_SPOTS } from '#shared/maps/tree-spots.ts';
import { onDay } from '../support/gardening.ts';
import { recipeOf } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';
import {
  conditionOf,
  forageOf,
  refusalOf,
  given,
  REAPING,
  SPRING,
  treeLook,
  wakingOn,
  withShears,
} from '../support/trees.ts';

test('every tree and stake can be walked up to, and none walked through', () => {
  const player = new Player();
  for (const [spot, { x, y }] of Object.entries(TREE_SPOTS)) {
    expect(isWalkable('home', x, y), spot).toBe(false);
    expect(player.walkTo(spot).thing(spot).offers[0]!.label.key, spot).not.toMatch(/fell|grub/);
  }
});

test.each([
  [76, 0.03],
  [75, undefined],
  [50, undefined],
  [49, -0.03],
  [25, -0.03],
  [24, -0.06],
])('an apple tree at %i changes the fruit blossom by %s', (condition, share) => {
  const player = edited(new Player(), ({ trees }) => (trees.trees['orchard-1'].condition = condition));
  expect(forageOf(player).fruitBlossom).toBe(share);
});

test('a batch goes on for as long as energy and tree food last', () => {
  const tired = edited(withShears(), ({ energy }) => (energy.left = 25)).use('orchard-1', 'trees.prune');
  expect([1, 2, 3, 4].map((n) => conditionOf(tired, `orchard-${n}`))).toEqual([77, 77, 77, 62]);
  const fed = given(new Player(), { fertilizer: 3 }).use('orchard-4', 'trees.feed');
  expect([1, 2, 3, 4].map((n) => conditionOf(fed, `orchard-${n}`))).toEqual([72, 72, 62, 72]);
  expect(fed.count('fertilizer')).toBe(0);
});

test('feeding adds 8% for the year, and half as much in Greening', () => {
  const early = given(new Player(), { fertilizer: 1 }).use('orchard-1', 'tree.feed');
  expect(forageOf(early).fruitBlossom).toBe(0.0096);
  expect(forageOf(onDay(early, SPRING))).toEqual({});
  const late = given(onDay(new Player(), 30), { fertilizer: 1 });
  expect(late.offer('orchard-1', 'tree.feed').warnings).toHaveLength(1);
  expect([conditionOf(late.use('orchard-1', 'tree.feed')), forageOf(late).fruitBlossom]).toEqual([67, 0.0048]);
});

test('a sapling grows through four stages, and feeds bees only from the third', () => {
  const bought = given(new Player(), { 'basswood-sapling': 2 });
  expect(refusalOf(onDay(bought, 60), 'tree-lawn', 'plantTree')).toBe('refusal.plantingMonths');
  const player = bought.use('tree-lawn', 'plantTree');
  expect(player.game.run(plantTree({ spot: 'tree-lawn', kind: 'basswood' }), 'player').ok).toBe(false);
  const on = (day: number) => [treeLook(onDay(player, day), 'tree-lawn').sprite, forageOf(onDay(player, day)).basswood];
  expect([27, 28, 1.5 * DAYS_A_YEAR, 3 * DAYS_A_YEAR].map(on)).toEqual([
    ['basswood-whip', undefined],
    ['basswood-sapling', undefined],
    ['basswood-young', 0.15],
    ['basswood-mature', 0.3],
  ]);
});

test('a dead ash becomes lumber and scraps, and its stump a place to plant', () => {
  const player = given(new Player(), { axe: 1 }).use('tree-corner', 'tree.fell');
  expect([player.count('log'), forageOf(player)]).toEqual([6, {}]);
  player.use('workbench', 'openStation');
  const scraps = [1, 2, 3, 4, 5, 6].map(() => player.do(recipeOf(player, 'lumber').makeOne).count('wood-scraps'));
  expect([player.leave().count('lumber'), scraps]).toEqual([24, [0, 0, 1, 1, 1, 2]]);
  expect(treeLook(player.use('tree-corner', 'tree.grub'), 'tree-corner').sprite).toBe('stake');
});

test('felling a living maple warns, costs its bloom, and it shoots again in spring', () => {
  const player = given(new Player(), { axe: 1 });
  expect(player.offer('tree-signpost', 'tree.fell').warnings).toHaveLength(1);
  expect(forageOf(player.use('tree-signpost', 'tree.fell'))).toEqual({ maple: -0.12 });
  expect(treeLook(wakingOn(player, SPRING), 'tree-signpost').sprite).toBe('maple-sapling');
  expect(player.walkTo('orchard-1').game.run(tendTree({ spot: 'orchard-1', job: 'fell' }), 'player').ok).toBe(false);
});

test('apples are picked once a fall, and a thriving tree gives more', () => {
  const player = edited(onDay(new Player(), REAPING), ({ trees }) => (trees.trees['orchard-2'].condition = 90));
  expect(treeLook(player, 'orchard-1').layers).toContain('fruit');
  expect(player.use('orchard-1', 'tree.pick').count('apples')).toBe(4);
  expect(player.use('orchard-2', 'tree.pick').count('apples')).toBe(9);
  expect(treeLook(player, 'orchard-1').layers).not.toContain('fruit');
});

test('an ailing tree has dead boughs, and is seen to carry less', () => {
  const layersAt = (condition: number) => {
    const player = edited(
      onDay(new Player(), REAPING),
      ({ trees }) => (trees.trees['orchard-1'].condition = condition),
    );
    return treeLook(player, 'orchard-1').layers;
  };
  expect(layersAt(50)).toEqual(['sprouts', 'fruit']);
  expect(layersAt(49)).toEqual(['sprouts', 'sere', 'scant-fruit']);
});

test('Tanner sells all that a first spring’s tree work needs', () => {
  const player = new Player().wait(180).use('supply-counter', 'openShop');
  for (const item of ['willow-sapling', 'fertilizer', 'pruning-shears'] as const) player.do(buy({ item }));
  player.leave().travelTo('home').use('tree-pond', 'plantTree').use('tree-pond', 'tree.feed');
  expect([player.status.cents, player.count('fertilizer'), conditionOf(player, 'tree-pond')]).toEqual([462_00, 2, 90]);
});
