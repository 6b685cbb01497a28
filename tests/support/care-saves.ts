import { checksView } from '#shared/contracts/checks.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { holdSlot, inventoryView } from '#shared/contracts/inventory.ts';
import { carrying } from './closeup-saves.ts';
import { Player } from './player.ts';

const holding = (player: Player, item: string) =>
  player.do(holdSlot({ slot: player.see(inventoryView).slots.findIndex((stack) => stack?.look.item === item) }));

export const onTheRound = (player: Player) => holding(player, 'gloves').use('h1', 'openChecks');

export const afterTheRound = (player: Player) => onTheRound(player).do(player.see(checksView).round);

/** A week into Deepcold, with Bob's hive treated and dressed for it, and sugar in the bag. */
export function inWinter() {
  const player = carrying(new Player().restTo(112).restUntilSunny(), {
    synthetic: 1,
    'entrance-reducer': 1,
    'winter-wrap': 1,
    sugar: 3,
  });
  return player.addToHive('h1', 'synthetic').restTo(175).addToHive('h1', 'entrance-reducer', 'winter-wrap');
}

/** Lifts a frame of the open box and takes it out. */
export function takeOut(player: Player, place: number) {
  player.do(player.see(inspectionView).frames[place]!.lift);
  return player.do(player.see(inspectionView).lifted!.takeOut);
}
