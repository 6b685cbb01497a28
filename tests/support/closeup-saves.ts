import { harvestView } from '#shared/contracts/harvest.ts';
import { hiveStackView } from '#shared/contracts/hives.ts';
import { Player } from './player.ts';
import { edited, withCappedSuper } from './situations.ts';

export const carrying = (player: Player, counts: Record<string, number>) =>
  edited(player, ({ inventory }) => {
    for (const [item, count] of Object.entries(counts))
      inventory.slots[inventory.slots.indexOf(null)] = { item, count };
  });

/** At the table on the first day, with Bob's three frames. */
export const atTheTable = () => new Player().use('kitchen-frames', 'pickUp').use('extractor', 'openHarvest');

export function withHoneyInTheTank() {
  const player = atTheTable();
  return player.do(player.see(harvestView).uncapAll).do(player.see(harvestView).spinAll);
}

/** At the table in summer, with a whole super and bought equipment. */
export function withASuperToExtract() {
  const player = withCappedSuper().use('h1', 'openStack');
  player.do(player.see(hiveStackView).parts.find(({ part }) => part.kind === 'super')!.remove).leave();
  return carrying(player, { extractor: 1, refractometer: 1 }).use('extractor', 'openHarvest');
}

export const atBobsHive = () => new Player().wait(240).use('h1', 'openStack');
