import { describe, expect, test } from 'vitest';
import { checksView, openChecks } from '#shared/contracts/checks.ts';
import { grangeView } from '#shared/contracts/grange.ts';
import { harvestView } from '#shared/contracts/harvest.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { dialogueView } from '#shared/contracts/people.ts';
import { rest, summaryView } from '#shared/contracts/rest.ts';
import { fliersView } from '#shared/contracts/visitors.ts';
import { worldView } from '#shared/contracts/world.ts';
import { driveTo, movingView, pickHive, yardsView } from '#shared/contracts/yards.ts';
import { PLACE_OF, SITES, type Site } from '#shared/domain/yards.ts';
import { STANDS, standsAt } from '#shared/maps/stands.ts';
import { foragersIn, workersIn } from '#simulation/biology/colony/colony.ts';
import { carry } from '#simulation/biology/index.ts';
import { stream } from '#simulation/kernel/random.ts';
import { carrying } from '../support/closeup-saves.ts';
import { Player } from '../support/player.ts';
import { edited, withCappedSuper, withYardSetUp } from '../support/situations.ts';
import { withSprayComing } from '../support/trouble-saves.ts';
import { atTheGrange, withTwoYards } from '../support/yard-saves.ts';
import { atHour, atTheTruck, keptAt, move, trusted } from '../support/yards.ts';

const hiveIn = (player: Player, id: string) =>
  (player.game.snapshot().slices['hives'] as any).all.find((hive: any) => hive.id === id);
const colonyIn = (player: Player, id: string) => hiveIn(player, id).colony;
const shut = (player: Player) => player.see(yardsView).flatMap((yard) => (yard.shut ? yard.site : []));
const withStanding = (standing: number) => edited(new Player(), ({ progress }) => (progress.standing = standing));
const trip = (player: Player, to: Site) => player.see(movingView).trips.find(({ site }) => site === to)!.drive;
const keys = (messages: { key: string }[]) => messages.map(({ key }) => key);

const capped = withCappedSuper();

describe('out-yards', () => {
  test('have room for fifty hives, and every stand and sign can be walked up to', () => {
    expect(STANDS.length).toBeGreaterThanOrEqual(50);
    const player = new Player();
    for (const site of SITES.slice(1)) {
      for (const stand of standsAt(site)) player.offer(`stand${stand}`, 'placeHive');
      player.use('yard-sign', 'readYardSign');
    }
  });

  test('open by Standing, and Harmon Farm by Kacey’s quest as well', () => {
    expect(shut(withStanding(249))).toEqual(['timber', 'harmonFarm', 'riverBottom']);
    expect(shut(withStanding(250))).toEqual(['harmonFarm', 'riverBottom']);
    expect(shut(withStanding(500))).toEqual(['harmonFarm']);
    expect(shut(trusted(new Player()))).toEqual([]);
    const early = carrying(new Player(), { 'complete-hive': 1 }).offer(`stand${standsAt('timber')[0]}`, 'placeHive');
    expect(keys(early.refusals)).toContain('refusal.yardNeedsStanding');
  });

  test('are offered once by their owners', () => {
    const player = withStanding(250);
    const news = () => player.rest('tomorrow').news.map(({ text }) => text.key);
    expect(news()).toContain('news.yard.timber');
    expect(news()).not.toContain('news.yard.timber');
    const afterHello = player.wait(120).use('lloyd', 'talk').leave();
    expect(afterHello.see(dialogueView).pages[0]!.text.key).toBe('yard.timber.welcome.1');
  });

  test('have their own rounds and their own flying bees', () => {
    const player = atHour(keptAt(withYardSetUp(), 'town'), 12).walkTo('h1');
    expect(JSON.stringify(player.see(fliersView))).toContain('"h1"');
    expect(
      player
        .do(openChecks({ hive: 'h1' }))
        .see(checksView)
        .hives.map(({ id }) => id),
    ).toEqual(['h1']);
  });

  test('send word by a neighbour, and their honey comes home in the truck under their name', () => {
    const player = keptAt(capped, 'countyRoad');
    const untold = edited(player, ({ hives }) => (hives.all[0].toldOn = {}));
    expect(untold.rest('tomorrow').news.map(({ text }) => text.key)).toContain('news.yard.phoned');
    untold.restUntilSunny().walkTo('h1').use('truck', 'haulHoney');
    expect(untold.count('full-super')).toBe(0);
    untold.use('extractor', 'openHarvest').do(untold.see(harvestView).batch).leave();
    const jars = untold.see(inventoryView).slots.find((stack) => stack?.look.item === 'honey-jar');
    expect(JSON.stringify(jars)).toContain('"site":"countyRoad"');
  });
});

describe('moving hives', () => {
  const start = trusted(withYardSetUp());

  test('at dusk takes every bee along, at a cost in time and energy', () => {
    const player = atHour(start, 19);
    const { energy, minute } = player.status;
    move(player, ['h1', 'h2'], 'timber');
    expect(player.see(worldView).place).toBe(PLACE_OF.timber);
    expect(['h1', 'h2'].map((id) => hiveIn(player, id).stand)).toEqual(standsAt('timber').slice(0, 2));
    expect(workersIn(colonyIn(player, 'h1'))).toBe(workersIn(colonyIn(start, 'h1')));
    expect([energy - player.status.energy, player.status.minute > minute + 20]).toEqual([12, true]);
  });

  test('at noon leaves foragers behind, after a warning', () => {
    const player = atTheTruck(atHour(start, 12), 'h1').do(pickHive({ hive: 'h1' }));
    expect(keys(trip(player, 'town').warnings)).toEqual(['warning.move.stranded']);
    player.do(trip(player, 'town'));
    expect(foragersIn(colonyIn(player, 'h1'))).toBeLessThan(0.7 * foragersIn(colonyIn(start, 'h1')));
    expect(player.game.run(driveTo({ site: 'home' }), 'player').ok).toBe(false);
  });

  test('along the row gives the foragers to the neighbour', () => {
    const player = move(atHour(start, 20), ['h1'], 'home');
    const gained = workersIn(colonyIn(player, 'h2')) - workersIn(colonyIn(start, 'h2'));
    expect(foragersIn(colonyIn(player, 'h1'))).toBe(0);
    expect(gained + colonyIn(player, 'h1').ledger.adultsLost.moved).toBe(foragersIn(colonyIn(start, 'h1')));
    expect(gained).toBeGreaterThan(0);
  });

  test('is refused with nothing aboard, too few stands, or a hive from another yard', () => {
    const player = atTheTruck(withTwoYards(), 'h1');
    expect(keys(trip(player, 'timber').refusals)).toEqual(['refusal.emptyTruck']);
    expect(player.game.run(pickHive({ hive: 'h7' }), 'player').ok).toBe(false);
    player.do(player.see(movingView).fill);
    expect(keys(trip(player, 'town').refusals)).toEqual(['refusal.fewStands']);
  });

  test('is refused under quarantine', () => {
    const player = edited(start, ({ diagnosis }) => (diagnosis.byHive.h2 = { americanFoulbrood: 0 }));
    expect(keys(player.offer('truck', 'openTruck').refusals)).toEqual(['refusal.quarantined']);
  });

  test('leaves the honey in its supers under the old yard’s name', () => {
    const player = move(atHour(trusted(capped), 20), ['h1'], 'town');
    player.rest('tomorrow');
    player.restUntilSunny().walkTo('h1').use('yard-sign', 'haulHoney');
    player.use('extractor', 'openHarvest').do(player.see(harvestView).batch).leave();
    const jars = player.see(inventoryView).slots.find((stack) => stack?.look.item === 'honey-jar');
    expect(JSON.stringify(jars)).toContain('"site":"home"');
  });
});

test('the morning counts the colonies of every yard, though it shows only those at home', () => {
  const player = move(withYardSetUp(), ['h2'], 'town').walkTo('bed');
  const { hives, colonies } = player.do(rest({ until: 'tomorrow' })).see(summaryView)!;
  expect([hives.length, colonies]).toEqual([1, 2]);
});

test('a hot afternoon smothers bees that a mild one would not', () => {
  const colony = colonyIn(new Player(), 'h1');
  const after = (flight: number, highC: number) => workersIn(carry(colony, flight, highC, stream(1, 'move')));
  expect(after(1, 35)).toBeLessThan(0.85 * after(1, 20));
  expect(after(0, 35)).toBe(workersIn(colony));
});

test('spray is worst beside the beans, and a move or a cover saves only the hives it reaches', () => {
  const warned = trusted(withSprayComing());
  const killed = (player: Player, id = 'h1') =>
    colonyIn(player.restTo(warned.status.day + 2), id).ledger.adultsLost.poisoned;
  const [farm, home, town] = (['harmonFarm', 'home', 'town'] as const).map((site) => killed(keptAt(warned, site)));
  expect(farm).toBeGreaterThan(1.4 * home);
  expect(town).toBeLessThan(0.2 * home);
  expect(killed(move(atHour(warned, 20), ['h1', 'h2'], 'timber'))).toBe(0);
  const halfCovered = keptAt(warned, 'countyRoad').use('h1', 'coverHives');
  expect([killed(halfCovered), killed(halfCovered, 'h2') > 0]).toEqual([0, true]);
});

describe('the Grange’s table', () => {
  test('is closed to a newcomer', () => {
    const offer = atHour(new Player(), 10).offer('trading-table', 'openGrange');
    expect(keys(offer.refusals)).toEqual(['refusal.grangeGate']);
  });

  test('buys honey that suits, up to each buyer’s limit for the month', () => {
    const player = atTheGrange();
    const deliver = (i: number) => player.see(grangeView).contracts[i]!.deliver;
    const before = player.status.cents;
    expect(keys(deliver(1).refusals)).toEqual(['refusal.noBucket.brewery']);
    player.do(deliver(2)).do(deliver(2));
    expect(keys(deliver(2).refusals)).toEqual(['refusal.contractFilled']);
    player.do(deliver(0));
    expect((player.status.cents - before) / 100).toBeCloseTo(60 * 7 + 30 * 5, 1);
    expect(keys(deliver(0).refusals)).toEqual(['refusal.noBucket.bakery']);
    expect(edited(player, ({ clock }) => (clock.day += 28)).see(grangeView).contracts[2]!.grams).toBe(0);
  });

  test('sells a member’s queen once a week, or swaps her for one of the keeper’s', () => {
    const player = atTheGrange();
    const marta = (one: Player) => one.see(grangeView).queens.find(({ breeder }) => breeder === 'ruiz')!;
    expect(marta(player).swap.refusals).not.toEqual([]);
    expect(marta(player.do(marta(player).buy))).toBeUndefined();
    const later = edited(player, ({ clock }) => (clock.day += 7));
    later.do(marta(later).swap);
    expect([later.count('queen-bee'), later.status.cents]).toEqual([1, player.status.cents]);
  });
});
