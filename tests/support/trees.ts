import assert from 'node:assert/strict';
import { catalogueView } from '#shared/contracts/catalogue.ts';
import { forageOfTrees } from '#simulation/features/trees/forage.ts';
import { onDay, sown } from './gardening.ts';
import { Player, slicesOf } from './player.ts';
import { edited } from './situations.ts';

export const REAPING = 140;
export const DEEPCOLD = 168;
export const SPRING = 224;

/** With these added to the bag. */
export const given = (player: Player, goods: Record<string, number>) =>
  edited(player, ({ inventory }) => {
    for (const [item, count] of Object.entries(goods)) inventory.slots[inventory.slots.indexOf(null)] = { item, count };
  });

export const withShears = () => given(onDay(new Player(), DEEPCOLD), { 'pruning-shears': 1 });

export function treeLook(player: Player, spot: string) {
  const { look } = player.travelTo('home').thing(spot);
  assert(look.kind === 'tree');
  return look;
}

/** Wakes on that day, having slept only the night before it. */
export const wakingOn = (player: Player, day: number) => onDay(player, day - 1).restTo(day);

/** Early in Reaping, with so many beds of the back field grown to ripeness. */
export const withRipeField = (beds = 10) =>
  edited(onDay(sown(new Player(), 'back-field', 'phacelia', beds), REAPING), (slices) => {
    slices.energy.left = 100;
    for (const { plant } of Object.values<any>(slices.garden.beds)) if (plant?.crop === 'phacelia') plant.grown = 60;
  });

export const listed = (player: Player, item: string) =>
  player.see(catalogueView).listings.find((listing) => listing.item === item)!;

export const conditionOf = (player: Player, spot = 'orchard-1') => treeLook(player, spot).tag!.condition;
export const refusalOf = (player: Player, spot: string, label: string) => player.offer(spot, label).refusals[0]?.key;

export function forageOf(player: Player) {
  const slices = slicesOf(player);
  const groves = forageOfTrees({ read: ({ id }: { id: string }) => slices[id] } as never);
  return Object.fromEntries(groves.map(({ source, share }) => [source, Number(share.toFixed(4))]));
}
