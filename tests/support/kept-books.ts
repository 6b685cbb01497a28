import { harvestView } from '#shared/contracts/harvest.ts';
import { hiveStackView, openStack } from '#shared/contracts/hives.ts';
import { inspectionView, openHive } from '#shared/contracts/inspection.ts';
import { marketView, shopView } from '#shared/contracts/trade.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { Player } from './player.ts';
import { edited, withYardSetUp } from './situations.ts';

/** Parts for three deeps, or for a complete hive and two deeps, and for a super. */
export const withParts = () =>
  edited(new Player(), ({ inventory }) => {
    const parts = { frames: 30, 'deep-kit': 3, 'super-kit': 1, 'hive-kit': 1, sugar: 4 };
    Object.entries(parts).forEach(([item, count], i) => (inventory.slots[15 + i] = { item, count }));
  });

/** Looks at three frames from the middle of the upper deep, and closes the hive. */
export function inspect(player: Player, hive: string) {
  player.walkTo(hive).do(openHive({ hive }));
  player.do(player.see(inspectionView).boxes[1].choose);
  for (const frame of [2, 4, 6]) player.do(player.see(inspectionView).frames[frame].lift);
  return player.leave();
}

export const tipBoxes = (player: Player, hive: string) => player.walkTo(hive).do(openStack({ hive })).leave();

export function buy(player: Player, ...items: string[]) {
  player.use('supply-counter', 'openShop');
  for (const item of items) player.do(player.see(shopView).wares.find(({ look }) => look.item === item)!.buy);
  return player.leave();
}

export function takeTopBox(player: Player, hive: string) {
  player.walkTo(hive).do(openStack({ hive }));
  return player.do(player.see(hiveStackView).parts.at(-1)!.remove).leave();
}

/** Bob's hive looked at every fortnight into Reaping, with its honey taken and sold. */
export function withKeptYear() {
  const player = buy(withYardSetUp(), 'empty-jar', 'empty-jar', 'formic', 'sugar', 'frames');
  for (let day = 0; day <= 140; day += 14) {
    tipBoxes(inspect(player.restTo(day).restUntilSunny(), 'h1'), 'h1');
    if (day === 84 || day === 98) {
      takeTopBox(player, 'h1').use('extractor', 'openHarvest');
      if (isEnabled(player.see(harvestView).batch)) player.do(player.see(harvestView).batch);
      player.leave();
    }
    if (day === 112) player.addToHive('h1', 'formic');
    if (day < 84) continue;
    player.restTo(player.status.day + ((12 - (player.status.day % 7)) % 7)).use('frank-stall', 'openMarket');
    const sale = player.see(marketView).lots.find(({ sellAll }) => sellAll && isEnabled(sellAll));
    if (sale) player.do(sale.sellAll!);
    player.leave();
  }
  return player;
}
