import { expect, test } from 'vitest';
import { harvestView } from '#shared/contracts/harvest.ts';
import { bedView } from '#shared/contracts/rest.ts';
import { jars, withGoods } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';
import { setAside } from '../support/vessels.ts';
import { chandler, DEEPCOLD, FULL_EARTH, withRipe } from '../support/wax-saves.ts';
import { makeAt } from '../support/wax.ts';
import { skipTo, SPRING } from '../support/winter.ts';

const [WIDE_CLOVER, HIGH_SUN, REAPING] = [56, 84, 140];

const tells = ({ news }: { news: object[] }, key: string) => JSON.stringify(news).includes(`"${key}"`);
const morningOf = (player: Player, day: number) => skipTo(player, day - 1).rest('tomorrow');

function isMarked(player: Player, key: string, lastDay: number) {
  const { dates } = skipTo(player, lastDay - 3)
    .use('bed', 'openBed')
    .see(bedView);
  player.leave();
  return JSON.stringify(dates.find(({ day }) => day === lastDay)!.marks).includes(`"${key}"`);
}

/** Spins and bottles Bob's three frames on that day. */
function harvest(player: Player, day: number) {
  skipTo(player, day).use('kitchen-frames', 'pickUp').use('extractor', 'openHarvest');
  const before = player.count('honey-jar');
  for (let step = 0; step < 5 && player.count('honey-jar') === before; step++) player.do(player.see(harvestView).batch);
  return player.leave();
}

const withCappings = (goods = {}) =>
  withGoods(
    { 'empty-jar': 20, ...goods },
    new Player(),
    { item: 'beeswax', count: 1, grams: 300 },
    jars(1, 3, { wildflower: 1 }),
  );
const hints = (player: Player) => {
  const morning = player.rest('tomorrow');
  return ['wax.news.cappings', 'crafting.news.mead'].map((key) => tells(morning, key));
};

test('the morning after a summer harvest suggests candles and mead, and the next does not', () => {
  const player = harvest(withCappings(), HIGH_SUN);
  expect([hints(player), hints(player)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('mead is suggested once, however often honey is bottled', () => {
  const player = harvest(withCappings(), HIGH_SUN);
  expect(hints(player)[1]).toBe(true);
  const bottledAgain = edited(player, ({ deeds, clock }) => (deeds.bottled.day = clock.day));
  expect(hints(bottledAgain)[1]).toBe(false);
});

test('neither is suggested for the first day’s three frames, or to someone who has tried them', () => {
  expect(hints(harvest(new Player(), 0))).toEqual([false, false]);
  const player = setAside(withCappings({ 'ceramic-crock': 1, 'wine-yeast': 1 }), 'vessel-shelf', 'farmhouse-mead');
  expect(hints(harvest(makeAt(player, 'kitchen-table', 'rendered-wax'), HIGH_SUN))).toEqual([false, false]);
});

test.each([
  ['wax.news.flowers', WIDE_CLOVER],
  ['wax.news.drying', FULL_EARTH],
  ['wax.news.packaging', REAPING],
  ['wax.news.molds', DEEPCOLD],
])('%s comes on day %d, and only then', (key, day) => {
  const player = withRipe(skipTo(new Player(), day - 1), 'lavender');
  expect([tells(morningOf(player, day), key), tells(player.rest('tomorrow'), key)]).toEqual([true, false]);
});

const candleMaker = (more = {}) => makeAt(chandler(0, more), 'kitchen-table', 'taper-pair');

test.each([
  ['window.pickFlowers', REAPING - 1, () => new Player(), () => withGoods({ 'pressed-flower': 1 })],
  ['window.dryHerbs', REAPING + 13, () => withRipe(new Player(), 'chili'), () => withRipe(new Player(), 'tomato')],
  ['window.buyMolds', SPRING - 1, () => candleMaker(), () => chandler()],
  ['window.buyPackaging', SPRING - 1, () => candleMaker(), () => candleMaker({ ribbon: 1 })],
  ['window.mead', REAPING, () => chandler(), () => withGoods({ 'ceramic-crock': 1 })],
])('%s ends on day %d in the calendar of those whom it concerns', (key, lastDay, concerned, other) => {
  expect([isMarked(concerned(), key, lastDay), isMarked(other(), key, lastDay)]).toEqual([true, false]);
});

test('only someone who owns a crock is woken for the last day to start a mead', () => {
  const warning = (goods: Record<string, number>) =>
    morningOf(chandler(0, goods), REAPING - 1).news.find((one) => tells({ news: [one] }, 'window.mead'))!.tone;
  expect([warning({}), warning({ 'ceramic-crock': 1 })]).toEqual(['info', 'warning']);
});
