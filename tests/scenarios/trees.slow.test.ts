import { expect, test } from 'vitest';
import { tendTree } from '#shared/contracts/trees.ts';
import { onDay } from '../support/gardening.ts';
import { foundBy } from '../support/log-routes.ts';
import { Player, slicesOf } from '../support/player.ts';
import { talkTo } from '../support/questing.ts';
import { edited } from '../support/situations.ts';
import {
  conditionOf,
  forageOf,
  refusalOf,
  DEEPCOLD,
  given,
  REAPING,
  treeLook,
  wakingOn,
  withShears,
} from '../support/trees.ts';

test('untouched trees leave the first year’s forage exactly as it is, in wet seasons and dry', () => {
  const changes = new Set<number>();
  for (const seed of [1, 2, 3]) {
    let player = new Player(seed);
    for (const day of [56, 112, 168]) {
      const before = conditionOf(player);
      player = wakingOn(player, day);
      changes.add(conditionOf(player) - before);
      expect(forageOf(player)).toEqual({});
    }
  }
  expect(changes).toEqual(new Set([-2, 3]));
  for (const condition of [62 - 3 * 2, 62 + 3 * 3]) {
    const extreme = edited(new Player(), ({ trees }) => (trees.trees['orchard-1'].condition = condition));
    expect(forageOf(extreme)).toEqual({});
  }
});

test('pruning needs shears and winter, adds 15 once a year, and Lloyd hears of it', () => {
  expect(refusalOf(onDay(new Player(), DEEPCOLD), 'orchard-1', 'tree.prune')).toBe('refusal.without.pruning-shears');
  const prune = tendTree({ spot: 'orchard-1', job: 'prune' });
  expect(onDay(withShears(), REAPING).walkTo('orchard-1').game.run(prune, 'player').ok).toBe(false);

  const player = withShears();
  talkTo(player, 'lloyd');
  expect(treeLook(player, 'orchard-1').layers).toEqual(['sprouts']);
  expect(player.offer('orchard-1', 'tree.prune').cost.energy).toBe(8);
  player.use('orchard-1', 'tree.prune');
  expect(treeLook(player, 'orchard-1')).toMatchObject({ layers: [], ground: ['prunings'], tag: { condition: 77 } });
  expect(player.game.run(prune, 'player').ok).toBe(false);
  expect(JSON.stringify(foundBy(player))).toContain('forage-trees');
  const heardOn = (day: number) => {
    const later = onDay(player, day);
    talkTo(later, 'lloyd');
    return JSON.stringify(slicesOf(later)).includes('lloyd.pruned');
  };
  expect([heardOn(DEEPCOLD + 2), heardOn(DEEPCOLD + 3)]).toEqual([true, false]);
});

test('bees gather more from a fed orchard in blossom', () => {
  const morning = new Player().restTo(20).restUntilSunny();
  const gathered = (player: Player) => {
    player.rest('tomorrow');
    return Number(/"sugarGatheredMg":([\d.]+)/.exec(JSON.stringify(slicesOf(player).hives))![1]);
  };
  const [left, fed] = [given(morning, { fertilizer: 5 }), given(morning, { fertilizer: 5 })];
  expect(treeLook(fed.use('orchard-1', 'trees.feed'), 'orchard-1').layers).toContain('bloom');
  expect(gathered(fed)).toBeGreaterThan(gathered(left));
});
