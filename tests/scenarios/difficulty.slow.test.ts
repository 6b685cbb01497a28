import { expect, test } from 'vitest';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { introduce } from '#shared/contracts/keeper.ts';
import { postView } from '#shared/contracts/post.ts';
import { shopView } from '#shared/contracts/trade.ts';
import { DIFFICULTY_IDS } from '#shared/domain/difficulty.ts';
import { ELI } from '#shared/domain/keeper.ts';
import { summarise } from '#simulation/biology/index.ts';
import { offersIn } from '#simulation/bots/seat.ts';
import { beesOf } from '../support/brood-saves.ts';
import { Player } from '../support/player.ts';
import { withYardSetUp } from '../support/situations.ts';

const atEach = <Value>(measure: (player: Player) => Value, start = () => new Player(1)) =>
  DIFFICULTY_IDS.map((difficulty) => measure(start().do(introduce({ ...ELI, difficulty }), 'host')));

test('Tanner and the bee suppliers charge by the difficulty', () => {
  const jars = atEach((player) => {
    const before = player.wait(180).use('supply-counter', 'openShop').status.cents;
    const buy = offersIn(player.see(shopView)).find(({ command }) => (command.input as any).item === 'empty-jar');
    return before - player.do(buy!).status.cents;
  });
  expect(jars).toEqual([11_90, 14_00, 16_80]);
  const packages = atEach((player) => {
    player.wait(180).use('post-counter', 'openPost');
    return offersIn(player.see(postView)).find(({ cost }) => cost.cents)!.cost.cents;
  });
  expect(packages).toEqual([131_75, 155_00, 186_00]);
});

test('mites left alone until fall multiply by the difficulty', () => {
  const [gentle, standard, hard] = atEach((player) => {
    const { colony, nest } = beesOf(player.restTo(125), 'h1');
    return colony.mitesRiding + summarise(colony, nest).mitesInBrood;
  }, withYardSetUp);
  expect(gentle).toBeLessThan(0.75 * standard);
  expect(hard).toBeGreaterThan(1.25 * standard);
});

test('the same lifts bring more stings in a harder game', () => {
  const [gentle, standard, hard] = atEach((player) => {
    let stings = 0;
    for (let day = 1; day <= 12; day++) {
      player.restUntilSunny().wait(240).use('h1', 'openHive');
      for (let slot = 0; slot < 10; slot++) player.do(player.see(inspectionView).frames[slot].lift);
      stings += player.see(inspectionView).stings;
      player.leave().rest('tomorrow');
    }
    return stings;
  });
  expect(gentle).toBeLessThan(standard);
  expect(hard).toBeGreaterThan(standard);
});
