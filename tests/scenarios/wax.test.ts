import { expect, test } from 'vitest';
import { craft, craftingView } from '#shared/contracts/crafting.ts';
import { cutToDry } from '#shared/contracts/wax.ts';
import { toolUsed } from '#shared/contracts/world.ts';
import { bedId, PLOTS } from '#shared/domain/garden.ts';
import { MOLD_SHAPES, moldOf, noveltyOf } from '#shared/domain/wax.ts';
import { cellsIn, DARKNESS_SHIFT } from '#simulation/biology/comb/cells.ts';
import { withSpoil } from '#simulation/biology/pests/spoil.ts';
import { productCents } from '#simulation/content/products.ts';
import { restoreGame } from '#simulation/index.ts';
import { withBuilt } from '../support/building.ts';
import { bedsOf, faceBed, onDay } from '../support/gardening.ts';
import { recipeOf, withGoods } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';
import { chandler, FULL_EARTH, withRipe } from '../support/wax-saves.ts';
import { makeAt, shopFor } from '../support/wax.ts';

const counts = (player: Player, ...items: string[]) => items.map((item) => player.count(item));
const refusalOf = (player: Player, thing: string, label: string) => player.offer(thing, label).refusals[0]?.key;
const reloaded = (player: Player) => new Player(restoreGame(player.game.snapshot()));

test('cappings become cakes, and cakes become tapers with what Tanner sells', () => {
  const player = withGoods({}, new Player(), { item: 'beeswax', count: 1, grams: 454 });
  makeAt(player, 'kitchen-table', 'rendered-wax', 4);
  expect(player.count('rendered-wax')).toBe(20);
  expect(recipeOf(player.use('kitchen-table', 'openStation'), 'taper-pair').makeOne.refusals[0]!.key).toBe(
    'crafting.needsTool',
  );
  makeAt(shopFor(player.leave(), 'taper-mold', 'wicks'), 'kitchen-table', 'taper-pair', 6);
  expect(counts(player, 'taper-pair', 'rendered-wax', 'wicks', 'taper-mold')).toEqual([6, 2, 8, 1]);
});

test.each([
  ['tea-light', 0.5, 2, [10]],
  ['taper-pair', 0.15, 2, [1]],
  ['pillar-candle', 0.3, 5, [1]],
  ['lip-balm', 0.1, 3, [4]],
  ['polish-tin', 0.25, 4, [2, 3]],
])('%s takes %d lb of wax and %d energy', (recipe, pounds, energy, yields) => {
  const player = makeAt(chandler(), 'kitchen-table', recipe);
  expect([(200 - player.count('rendered-wax')) / 20, 100 - player.status.energy]).toEqual([pounds, energy]);
  expect(yields).toContain(player.count(recipe));
});

test('the melter takes dark spare comb after a warning, and leaves clean supers alone', () => {
  const player = new Player();
  expect(refusalOf(player, 'wax-melter', 'melt.old')).toBe('wax.nothingToMelt');
  const save = structuredClone(player.game.snapshot());
  const { inventory, frames } = save.slices as any;
  const box = [...inventory.slots, ...inventory.chest].find((stack) => stack?.item === 'drawn-super');
  for (const id of box.frames.slice(0, 4)) {
    const cells = save.blobs[frames.byId[id].cells.$bytes[0]]!;
    for (let cell = 0; cell < cellsIn('super'); cell++) cells[cell]! |= 2 << DARKNESS_SHIFT;
  }
  const dark = new Player(restoreGame(save));
  const offer = dark.offer('wax-melter', 'melt.old');
  expect(offer.warnings).toEqual([{ key: 'wax.meltingSoundComb', values: { count: 4, cakes: 8 } }]);
  expect(dark.do(offer).count('rendered-wax')).toBe(8);
  expect(dark.events).toContainEqual({ id: toolUsed.id, detail: { thing: 'wax-melter', item: 'rendered-wax' } });
  expect(refusalOf(reloaded(dark), 'wax-melter', 'melt.old')).toBe('wax.nothingToMelt');
});

test('a loose comb that moths have spoiled gives less wax, and its frame back', () => {
  const player = edited(new Player(), ({ inventory, frames }) => {
    const box = [...inventory.slots, ...inventory.chest].find((stack) => stack?.item === 'drawn-super');
    const ids = box.frames.slice(0, 5);
    box.frames.fill(null, 0, 5);
    for (const id of ids.slice(1)) frames.byId[id] = withSpoil(frames.byId[id], { webbing: 0.8 });
    inventory.slots[20] = { item: 'drawn-frame', count: 5, frames: ids };
  });
  const offer = player.offer('wax-melter', 'melt.spoiled');
  expect(offer.warnings).toEqual([]);
  expect(counts(reloaded(player.do(offer)), 'rendered-wax', 'frames', 'drawn-frame')).toEqual([4, 4, 1]);
});

test('owning a mold lists its candle, which needs a pressed flower', () => {
  const molds = Object.fromEntries(MOLD_SHAPES.slice(1).map((shape) => [moldOf(shape), 1]));
  const player = withBuilt(chandler(0, { ...molds, 'pressed-flower': 8 }), 'craft-station').use(
    'craft-station',
    'openStation',
  );
  const listed = player.see(craftingView).recipes.filter(({ id }) => id.startsWith('novelty-'));
  expect(listed.map(({ id }) => id)).toEqual(MOLD_SHAPES.slice(1).map(noveltyOf));
  for (const { id } of listed.slice(1)) expect(player.do(craft({ recipe: id, times: 1 })).count(id)).toBe(1);
  expect(recipeOf(player, listed[0]!.id).makeOne.refusals[0]!.values).toMatchObject({
    item: { key: 'item.pressed-flower' },
  });
});

test.each([
  ['candle-bundle', 8_00 + 9_00, 1.25],
  ['sampler-box', 8_00 + 11_00 + 3 * 1_80, 1.3],
  ['wax-gift-set', 12_00 + 3_00 + 8_00, 1.28],
])('a %s is worth its contents and the premium, and keeps its jars', (set, parts, premium) => {
  const contents = {
    'taper-pair': 1,
    'hot-honey': 1,
    'tea-light': 3,
    'pillar-candle': 1,
    'lip-balm': 1,
    'polish-tin': 1,
  };
  const player = makeAt(
    chandler(0, { ...contents, 'kraft-sleeve': 1, 'kraft-box': 1, ribbon: 1 }),
    'kitchen-table',
    set,
  );
  const stack = (player.game.snapshot().slices as any).inventory.slots.find((one) => one?.item === set);
  expect(productCents(stack)).toBe(Math.round(parts * premium));
  expect(player.count('empty-jar')).toBe(0);
});

test('herbs cut at the rack cost 5 energy a bed, and give 3 to 6 packets each four days on', () => {
  const player = withRipe(onDay(new Player(), FULL_EARTH), 'lavender', 'lavender', 'chili', 'thyme', 'tomato');
  expect(player.offer('herb-rack', 'dryAll').cost.energy).toBe(20);
  expect(player.use('herb-rack', 'dryEach').status.energy).toBe(85);
  expect(player.offer('herb-rack', 'dryEach').label.values).toEqual({ count: 1 });
  expect(refusalOf(onDay(player, FULL_EARTH + 3), 'herb-rack', 'takeDownHerbs')).toBe('wax.stillGreen');
  const later = onDay(player, FULL_EARTH + 4).use('herb-rack', 'takeDownHerbs');
  for (const count of counts(later, 'dried-lavender', 'dried-chili', 'spice-packet'))
    expect([3, 4, 5, 6]).toContain(count);
  expect(bedsOf(later, 'lavender')).toHaveLength(2);
});

test('a bed can be cut from beside it, in season and while a hook is free', () => {
  const corner = { x: PLOTS['kitchen-garden'].x, y: PLOTS['kitchen-garden'].y };
  const garden = (day: number) =>
    withRipe(onDay(new Player(), day), ...Array.from({ length: 14 }, () => 'chili' as const));
  const cut = cutToDry({ plant: bedId(corner) });
  const player = garden(FULL_EARTH);
  player.do(faceBed(player, corner)!.extra!);
  expect(player.game.run(cut, 'player').ok).toBe(false);
  expect(player.offer('herb-rack', 'dryAll').label.values).toEqual({ count: 11 });
  for (const day of [FULL_EARTH - 1, FULL_EARTH + 42])
    expect(refusalOf(garden(day), 'herb-rack', 'dryEach')).toBe('wax.notDryingSeason');
});

test('a lit candle eases work at the table, and burns only while the keeper is in', () => {
  const player = chandler(0, { 'pillar-candle': 1 });
  const cost = () => {
    const { makeOne } = recipeOf(player.use('kitchen-table', 'openStation'), 'pillar-candle');
    player.leave();
    return makeOne.cost;
  };
  expect(cost()).toMatchObject({ energy: 5, minutes: 30 });
  player.use('candlestick', 'lightCandle');
  expect(cost()).toMatchObject({ energy: 4, minutes: 23 });
  player.wait(60).travelTo('home').wait(120).use('candlestick', 'relightCandle').wait(30).rest('tomorrow');
  expect(player.offer('candlestick', 'relightCandle').label.values).toEqual({ hours: 28, minutes: 30 });
});
