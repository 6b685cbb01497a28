import { expect, test } from 'vitest';
import { feedHive, introduceQueen, removeBox, treatHive } from '#shared/contracts/hives.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { workersIn } from '#simulation/biology/colony/colony.ts';
import { REMEDIES } from '#simulation/content/remedies.ts';
import { exposed, hearHarwick, hiveIn, infected, infectionIn, liftWorst, measure } from '../support/brood-saves.ts';
import { Player, slicesOf } from '../support/player.ts';
import { hearOut, withInBag } from '../support/questing.ts';
import { forkOf, sleepTo } from '../support/trouble.ts';

const yard = new Player(2).addToHive('h1', 'excluder', 'drawn-super', 'drawn-super');
sleepTo(yard, 8);
yard.restUntilSunny();

const deadOf = (player: Player, disease) => infectionIn(player, 'h1', disease)?.dead ?? 0;
const lostTo = (player: Player, disease) => hiveIn(player, 'h1').colony.ledger.broodLost[disease];
const later = (player: Player, days: number) => sleepTo(player, player.status.day + days);
const fine = (player: Player) => player.restUntilSunny().walkTo('h1');

function takeSupers(player: Player) {
  for (const box of [3, 2]) fine(player).do(removeBox({ hive: 'h1', box }));
  return player;
}

function requeen(player: Player) {
  withInBag(player, { item: 'queen-bee', count: 1, bees: { grade: 'A', stock: 'buckfast' } });
  const slot = player.see(inventoryView).slots.findIndex((stack) => stack?.look.item === 'queen-bee');
  while (player.count('queen-bee') > 0) fine(player).do(introduceQueen({ hive: 'h1', slot, search: true }));
}

/** It arrives unseen, and comes to show on the comb without being named. */
function showing(disease, ...looks: number[]) {
  const player = exposed(forkOf(yard), 'h1', disease);
  expect(liftWorst(fine(forkOf(player)), 'h1', ...looks)).toBe(0);
  later(player, 28);
  expect(liftWorst(fine(forkOf(player)), 'h1', ...looks)).toBeGreaterThan(8);
  expect(slicesOf(player).diagnosis.byHive).toEqual({});
  return player;
}

test('American foulbrood is named, and ends in the fire; left alone it kills', () => {
  const player = showing('americanFoulbrood', CellLook.sunkenCap, CellLook.meltedLarva, CellLook.scale);
  const neglected = forkOf(player);
  expect(hearHarwick(player, 'h1', 'burn')).toContain('harwick.americanFoulbrood.2');
  hearOut(player.do(measure(fine(player), 'h1', 'burn')));
  expect(Object.values<any>(slicesOf(player).frames.byId).filter(({ taint }) => taint)).toEqual([]);

  expect(neglected.travelTo('home').thing('h1').look).toMatchObject({ dress: { signs: ['stench'] } });
  sleepTo(neglected, 160);
  expect(hiveIn(neglected, 'h1').colony.diedOf).toBe('foulbrood');
});

test('the antibiotic only hides American foulbrood', () => {
  const player = infected(new Player(2), 'h1', 'americanFoulbrood');
  hearHarwick(player, 'h1', 'dose');
  fine(player).do(treatHive({ hive: 'h1', with: 'antibiotic' }));
  const lost = lostTo(player, 'americanFoulbrood');
  later(player, 20);
  expect(lostTo(player, 'americanFoulbrood')).toBe(lost);
  later(player, 5);
  expect(lostTo(player, 'americanFoulbrood')).toBeGreaterThan(lost + 50);
});

test('European foulbrood is cured by the antibiotic or by feeding; left alone it ruins the colony', () => {
  const dosed = showing('europeanFoulbrood', CellLook.twistedLarva);
  expect(hearHarwick(dosed, 'h1')).toContain('harwick.europeanFoulbrood.1');
  const [fed, neglected] = [forkOf(dosed), forkOf(dosed)];
  fine(takeSupers(dosed)).do(treatHive({ hive: 'h1', with: 'antibiotic' }));
  expect(hiveIn(dosed, 'h1').colony.supersSafeOn - hiveIn(dosed, 'h1').colony.today).toBe(47);
  const { colony } = hiveIn(dosed, 'h1');
  expect(REMEDIES.antibiotic.spentOn(colony) - colony.today).toBe(5);
  later(dosed, 14);
  expect(deadOf(dosed, 'europeanFoulbrood')).toBe(0);

  withInBag(fed, { item: 'pollen-patty', count: 5 });
  for (let patty = 0; patty < 5; patty++) later(fine(fed).do(feedHive({ hive: 'h1', with: 'pollenPatty' })), 4);
  sleepTo(fed, 130);
  expect(deadOf(fed, 'europeanFoulbrood')).toBeLessThan(10);
  expect(sleepTo(neglected, 130)).toContain('news.brood.sourSmell');
  expect(workersIn(hiveIn(neglected, 'h1').colony)).toBeLessThan(workersIn(hiveIn(fed, 'h1').colony) / 2);
});

test('sacbrood goes with the queen; left alone it takes brood all summer', () => {
  const player = showing('sacbrood', CellLook.sacLarva);
  expect(hearHarwick(player, 'h1')).toContain('harwick.sacbrood.1');
  const neglected = forkOf(player);
  requeen(player);
  for (const each of [player, neglected]) later(each, 55);
  expect(deadOf(player, 'sacbrood')).toBeLessThan(30);
  expect(lostTo(neglected, 'sacbrood')).toBeGreaterThan(lostTo(player, 'sacbrood') + 2000);
});

test('chalkbrood clears in a tight warm nest, and lingers in a big cold one', () => {
  const player = showing('chalkbrood', CellLook.mummy);
  expect(hearHarwick(player, 'h1')).toContain('harwick.chalkbrood.1');
  const neglected = forkOf(player);
  withInBag(takeSupers(player), { item: 'entrance-reducer', count: 1 }).addToHive('h1', 'entrance-reducer');
  for (const each of [player, neglected]) sleepTo(each, 85);
  expect(deadOf(player, 'chalkbrood')).toBeLessThan(deadOf(neglected, 'chalkbrood') / 3);
  expect(player.travelTo('home').thing('h1').look).not.toMatchObject({ dress: { signs: ['mummies'] } });
  expect(neglected.travelTo('home').thing('h1').look).toMatchObject({ dress: { signs: ['mummies'] } });
});
