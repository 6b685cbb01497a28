import { describe, expect, test } from 'vitest';
import { harvestView } from '#shared/contracts/harvest.ts';
import { hiveStackView, smokeHive } from '#shared/contracts/hives.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { holdSlot, inventoryView, moveStack } from '#shared/contracts/inventory.ts';
import { bedView } from '#shared/contracts/rest.ts';
import { mendBox, sortingView, tendAllTools, toolsView } from '#shared/contracts/upkeep.ts';
import type { Tool } from '#shared/domain/upkeep.ts';
import { restoreGame } from '#simulation/index.ts';
import { having } from '../support/deeds.ts';
import { buy, takeTopBox } from '../support/kept-books.ts';
import { recipeOf } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { withInBag } from '../support/questing.ts';
import { atLevel, edited } from '../support/situations.ts';
import { conditionOf, mendOf, rackOf, runDown, withWornBoxes, withWornTools } from '../support/upkeep.ts';

const sorting = (player: Player) => player.use('chest', 'openSorting');
const conditions = (player: Player) => Object.fromEntries(rackOf(player).map(({ id, condition }) => [id, condition]));
const slotOf = (player: Player, item: string) =>
  player.see(inventoryView).slots.findIndex((stack) => stack?.look.item === item);
const stackOf = (player: Player, item: string) => player.see(inventoryView).slots[slotOf(player, item)]!;
const said = (player: Player) => player.events.flatMap(({ detail }: any) => detail?.text?.key ?? []);
const keys = (messages: { key: string }[]) => messages.map(({ key }) => key);
const saved = (player: Player): any => player.game.snapshot().slices;

const holding = (player: Player, item: string) =>
  player.do(moveStack({ from: slotOf(player, item), to: 9 })).do(holdSlot({ slot: 9 }));

describe('woodenware', () => {
  test('the rack lists every box, worst first, in the colour of its condition', () => {
    const player = sorting(withWornBoxes(new Player(), { h1: [71, 49], h2: [70, 50] }));
    expect(rackOf(player).map(({ condition, stage }) => [condition, stage])).toEqual([
      [49, 2],
      [50, 1],
      [70, 1],
      [71, 0],
      [88, 0],
      [92, 0],
    ]);
  });

  test('weathering shows on the hive in the yard', () => {
    const { look } = runDown().thing('h1');
    expect(look).toMatchObject({ parts: [{ weathered: 3 }, { weathered: 2 }] });
  });

  test('weathering shows on the boxes of an open hive', () => {
    const { boxes } = runDown().use('h1', 'openHive').see(inspectionView)!;
    expect(boxes.map(({ wear }) => wear)).toEqual([3, 2]);
  });

  test('a repair kit adds 20 for 3 energy, and is bought at Tanner’s for $25', () => {
    const player = withWornBoxes(new Player(), { h1: [30] }).wait(120);
    const { cents } = player.status;
    sorting(buy(player, 'repair-kit'));
    const { energy } = player.status;
    player.do(mendOf(player, 'b1', 'repair-kit'));
    expect([conditions(player).b1, energy - player.status.energy, cents - player.status.cents]).toEqual([50, 3, 25_00]);
    expect(keys(mendOf(player, 'b1', 'repair-kit').refusals)).toEqual(['upkeep.lacks.repair-kit']);
  });

  test('a refurbishment brings one whole hive to 75, and makes no box worse', () => {
    const player = withWornBoxes(runDown().addToHive('h1', 'drawn-super'), { h1: [18, 60, 88] });
    const { energy } = sorting(player).status;
    player.do(mendOf(player, 'b1', 'refurbishing-kit'));
    expect(conditions(player)).toMatchObject({ b1: 75, b2: 75, b3: 58, b4: 67, b5: 88 });
    expect(energy - player.status.energy).toBe(8);
    expect(keys(mendOf(player, 'b1', 'refurbishing-kit').refusals)).toEqual(['upkeep.noBetter']);
  });

  test('a repair pack is made of wax and scraps from Level 3, and brings a box to 65', () => {
    const stocked = () =>
      withInBag(runDown(), { item: 'beeswax', count: 1, grams: 60 }, { item: 'wood-scraps', count: 1 });
    expect(
      recipeOf(atLevel(stocked(), 2).use('workbench', 'openStation'), 'repair-pack').makeOne.refusals,
    ).toHaveLength(1);
    const player = atLevel(stocked(), 3).use('workbench', 'openStation');
    const { energy } = sorting(player.do(recipeOf(player, 'repair-pack').makeOne).leave()).status;
    player.do(mendOf(player, 'b1', 'repair-pack'));
    expect([conditions(player).b1, energy - player.status.energy]).toEqual([65, 5]);
  });

  test('mending all spends the refurbishing kit on the hive that needs it most, and leaves sound boxes alone', () => {
    const player = sorting(withWornBoxes(runDown(), { h2: [40, 67] }));
    player.do(player.see(sortingView).mendAll);
    expect(conditions(player)).toMatchObject({ b1: 75, b2: 75, b3: 60, b4: 67 });
    expect([player.count('repair-kit'), player.count('refurbishing-kit')]).toEqual([1, 0]);
    expect(keys(player.see(sortingView).mendAll.refusals)).toEqual(['upkeep.noneInRed']);
  });

  test('polish adds 10, slows wear by a tenth, and goes on once a season', () => {
    const player = sorting(withWornBoxes(runDown(), { h2: [50, 60] }));
    player.do(mendOf(player, 'b3', 'polish-tin'));
    expect(keys(mendOf(player, 'b3', 'polish-tin').refusals)).toEqual(['upkeep.polishedAlready']);
    player.leave().restTo(3);
    const [polished, bare] = saved(player).hives.all[1].boxes.map(({ condition }: any) => 60 - condition);
    expect(polished / bare).toBeCloseTo(0.9);
    const summer = sorting(edited(player, ({ clock }) => (clock.day = 56)));
    expect(mendOf(summer, 'b3', 'polish-tin').refusals).toEqual([]);
  });

  test('a polished spare says so in the bag, and keeps its coat on the hive', () => {
    const player = sorting(runDown());
    player.do(mendOf(player, rackOf(player).find(({ condition }) => condition === 88)!.id, 'polish-tin')).leave();
    expect(keys(stackOf(player, 'drawn-super').about)).toContain('upkeep.somePolished');
    const top = player.addToHive('h1', 'drawn-super').use('h1', 'openStack').see(hiveStackView).parts.at(-1)!;
    expect(top).toMatchObject({ part: { polished: true }, wood: { condition: 98 } });
  });

  test('polishing all spends no tin on a box that is as new', () => {
    const player = sorting(having(new Player(), { 'polish-tin': 9, 'deep-box': 3 }));
    expect(player.do(player.see(sortingView).polishAll).count('polish-tin')).toBe(3);
  });

  test('a tin in hand polishes a hive with one key, and a kit mends its worst box', () => {
    const player = holding(runDown(), 'polish-tin').walkTo('h2');
    player.do(player.thing('h2').offers[0]!);
    holding(player, 'repair-kit').walkTo('h1');
    expect(conditions(sorting(player.do(player.thing('h1').offers[0]!)))).toMatchObject({ b1: 38, b3: 68, b4: 77 });
  });

  test('a box out of reach, or one that is not there, cannot be mended', () => {
    const player = runDown().walkTo('bench');
    for (const box of ['b1', 's0.0', 'nothing', '__proto__'])
      expect(player.game.run(mendBox({ box, with: 'repair-kit' }), 'player').ok).toBe(false);
  });

  test('a super keeps its condition off the hive, over the harvest table and through a save', () => {
    const player = takeTopBox(withWornBoxes(new Player().addToHive('h1', 'drawn-super'), { h1: [80, 80, 33] }), 'h1');
    const full = edited(player, ({ inventory }) => {
      inventory.slots.find((stack: any) => stack?.item === 'drawn-super').item = 'full-super';
    });
    const back = new Player(restoreGame(full.use('extractor', 'openHarvest').leave().game.snapshot()));
    expect(back.count('drawn-super')).toBe(2);
    expect(stackOf(back, 'drawn-super').about.at(-1)!.values).toEqual({ condition: 33, best: 92 });
  });

  test('spares do not weather, and the morning tells of a joint that has opened', () => {
    const player = withWornBoxes(new Player(), { h1: [49.01] });
    expect(keys(player.rest('tomorrow').news.map(({ text }) => text))).toContain('upkeep.news.leaks');
    expect(keys(player.rest('tomorrow').news.map(({ text }) => text))).not.toContain('upkeep.news.leaks');
    const spares = saved(player).inventory.slots.find((stack: any) => stack?.boxes).boxes;
    expect(spares.map(({ condition }: any) => condition)).toEqual([88, 92]);
  });
});

describe('tools', () => {
  const bench = (player: Player) => player.use('workbench', 'openTools');
  const harvested = (conditionsOfTools: Partial<Record<Tool, number>>) => {
    const player = withWornTools(new Player(), conditionsOfTools).use('kitchen-frames', 'pickUp');
    player.use('extractor', 'openHarvest');
    return player.do(player.see(harvestView).batch).leave();
  };

  test('each use takes half a point, and the keeper is warned once at 70', () => {
    const player = withWornTools(new Player(), { 'hive-tool': 71 });
    for (let i = 0; i < 4; i++) player.use('h2', 'openHive').leave();
    expect(said(player).filter((key) => key.startsWith('tools.'))).toEqual(['tools.hive-tool.1']);
    expect(stackOf(player, 'hive-tool').look.wear).toEqual({ condition: 69, stage: 1 });
  });

  test.each([
    [41, 10, undefined],
    [40, 11, 1],
  ])('a hive tool at %i opens a hive for %i energy', (condition, opening, nextBox) => {
    const player = withWornTools(new Player(), { 'hive-tool': condition + (condition > 40 ? 1 : 0) });
    expect(player.offer('h1', 'openHive').cost.energy).toBe(opening);
    expect(player.use('h1', 'openHive').see(inspectionView).boxes[0]!.choose.cost.energy).toBe(nextBox);
  });

  test('a clogged smoker is 30% weaker, so one puff no longer calms', () => {
    const puffed = (smoker: number) =>
      having(withWornTools(new Player(), { smoker }), { smoker: 1 })
        .walkTo('h1')
        .do(smokeHive({ hive: 'h1' }));
    expect([said(puffed(45)).at(-1), said(puffed(40)).at(-1)]).toEqual(['smoke.calmed', 'tools.thinSmoke']);
    expect(saved(puffed(40)).hives.all[0].smoke.strength).toBeCloseTo(1.4);
  });

  test('a blunt knife saves 15% less wax, and a foul extractor adds half a point of moisture', () => {
    const [keen, worn] = [harvested({}), harvested({ knife: 40, extractor: 40 })];
    const find = (player: Player, item: string) => saved(player).inventory.slots.find((one: any) => one?.item === item);
    expect(find(worn, 'beeswax').grams).toBe(Math.round(find(keen, 'beeswax').grams * 0.85));
    const moisture = (player: Player) => find(player, 'honey-jar').honey.blend.moisturePercent;
    expect(moisture(worn) - moisture(keen)).toBeCloseTo(0.5);
    expect(saved(keen).tools).toMatchObject({ knife: 98.5, extractor: 99 });
  });

  test('at nothing every tool refuses, and Tanner’s credit is the way back for a keeper with no money', () => {
    const player = edited(
      withWornTools(new Player(), { 'hive-tool': 0, smoker: 0, knife: 0, extractor: 0 }),
      (slices) => {
        slices.wallet.cents = 0;
      },
    );
    const refused = () =>
      [
        player.offer('h1', 'openHive'),
        player.offer('h1', 'smoke'),
        player.use('extractor', 'openHarvest').see(harvestView).batch,
      ].flatMap(({ refusals }) => keys(refusals));
    player.use('kitchen-frames', 'pickUp');
    expect(refused()).toEqual(['tools.hive-tool.3', 'tools.smoker.3', 'tools.knife.3', 'tools.extractor.3']);
    bench(buy(player.leave().wait(120), 'whetstone', 'pipe-brush'));
    expect(player.see(toolsView).all.cost.energy).toBe(2 + 3 + 15);
    player.do(tendAllTools({})).leave();
    expect(refused()).toEqual([]);
  });

  test('the one button does what it has the supplies for, and says what it has not', () => {
    const player = bench(having(withWornTools(new Player(), { knife: 50, smoker: 50 }), { whetstone: 1 }));
    expect(player.see(toolsView).all).toMatchObject({
      cost: { energy: 2 },
      warnings: [{ key: 'tools.lacks.pipe-brush' }],
    });
    player.do(tendAllTools({})).leave();
    expect([conditionOf(player, 'knife'), conditionOf(player, 'smoker')]).toEqual([100, 50]);
  });

  test('a whetstone lasts ten sharpenings, and the brush for good', () => {
    let player = bench(runDown());
    const stones = Array.from({ length: 10 }, () => {
      player = withWornTools(player, { knife: 50, smoker: 50 }).do(tendAllTools({}));
      return player.count('whetstone');
    });
    expect([stones.lastIndexOf(1), player.count('pipe-brush')]).toEqual([8, 1]);
  });

  test('the extractor is washed once a year, unless it is foul again', () => {
    const washed = bench(runDown()).do(tendAllTools({}));
    const again = (extractor: number) => withWornTools(washed, { extractor }).see(toolsView).jobs[2]!.offer.refusals;
    expect([keys(again(60)), again(40)]).toEqual([['tools.washedAlready'], []]);
  });

  test('an extractor that was used and not washed sours at the new year', () => {
    const inSpring = (player: Player) => {
      const eve = edited(player, ({ clock }) => (clock.day = 223));
      return conditionOf(eve.restTo(224), 'extractor');
    };
    const washed = withWornTools(bench(harvested({})).do(tendAllTools({})).leave(), { extractor: 90 });
    expect([inSpring(harvested({})), inSpring(washed), inSpring(new Player())]).toEqual([69, 90, 100]);
  });

  test('the calendar and the news warn of that beforehand, unless it is clean', () => {
    const warnings = (start: Player) => {
      const player = edited(start, ({ clock }) => (clock.day = 215));
      const { dates } = player.use('bed', 'openBed').see(bedView);
      const mentions = (told: unknown) => JSON.stringify(told).includes('window.washExtractor');
      const marked = dates.filter(({ marks }) => mentions(marks)).map(({ day }) => day);
      return { marked, told: mentions(player.leave().rest('tomorrow').news) };
    };
    expect(warnings(harvested({}))).toEqual({ marked: [223], told: true });
    expect(warnings(bench(harvested({})).do(tendAllTools({})).leave())).toEqual({ marked: [], told: false });
  });

  test('a tool that is bought new is as new', () => {
    expect(conditionOf(buy(withWornTools(new Player(), { smoker: 20 }).wait(120), 'smoker'), 'smoker')).toBe(100);
  });
});

test('a hive under a burn order wears a tag with its deadline', () => {
  const player = edited(new Player(), ({ broodDisease }) => (broodDisease.orders.h1 = { dueDay: 5, stayed: false }));
  expect(player.thing('h1').look).toMatchObject({ dress: { tagged: true } });
  expect(player.use('h1', 'openStack').see(hiveStackView).tag).toEqual({
    key: 'burnTag.due',
    values: { dueDay: 5, days: 5 },
  });
  expect(player.leave().use('h2', 'openStack').see(hiveStackView).tag).toBeNull();
});
