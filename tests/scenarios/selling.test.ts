import { expect, test } from 'vitest';
import { dialogueView } from '#shared/contracts/people.ts';
import { buy, marketView } from '#shared/contracts/trade.ts';
import { PRODUCTS } from '#simulation/content/products.ts';
import { holding, jars, withGoods } from '../support/pantry.ts';
import { atMarket, lotOf, marketOn } from '../support/selling.ts';
import { edited } from '../support/situations.ts';

/** Saturdays. */
const [SPRING, SUMMER, REAPING, DEEPCOLD] = [5, 61, 145, 173];

const askedFor = (player) => player.see(marketView).crafts.thisWeek.name.key;
const takings = (player, offer) => -player.status.cents + player.do(offer).status.cents;

test('each sale lowers the next price, a batch stops at a fair one, and at last Frank has had enough', () => {
  const player = atMarket(SPRING, { 'taper-pair': 12 });
  const tapers = () => lotOf(player, 'taper-pair');
  const first = tapers().unitCents;
  const { count, cents } = tapers().sellAll!.label.values!;
  expect(count).toBe(3);
  expect(takings(player, tapers().sellAll!)).toBe(cents);
  expect(cents).toBeCloseTo(first * (1 + 0.88 + 0.76), -1);
  expect(tapers().sellAll!.refusals[0]!.key).toBe('refusal.poorPrice');
  for (const share of [0.64, 0.52, 0.4]) expect(takings(player, tapers().sellOne)).toBeCloseTo(first * share, -1);
  expect(tapers().sellOne.refusals[0]!.key).toBe('refusal.glutted');
  expect(player.count('taper-pair')).toBe(6);
  expect(player.see(marketView).jarsLeft).toBe(10);
});

test('half of a glut is made up each week, and it touches no other product', () => {
  const player = atMarket(SPRING, { 'taper-pair': 12, 'tea-light': 1 });
  player.do(lotOf(player, 'taper-pair').sellAll!);
  expect(lotOf(player, 'tea-light').demand!.percent).toBe(100);
  const after = (weeks: number) => lotOf(marketOn(SPRING + 7 * weeks, player), 'taper-pair').demand!.percent;
  expect([0, 1, 2, 7].map(after)).toEqual([64, 82, 91, 100]);
});

test('the week’s asked-for line was announced the week before, and fetches 30% more', () => {
  const now = atMarket(SPRING, {});
  const { nextWeek, products } = now.see(marketView).crafts;
  const later = marketOn(SPRING + 7, now).see(marketView).crafts;
  expect(later.thisWeek).toEqual(nextWeek);
  const priceIn = (list) => list.find(({ look }) => look.item === nextWeek.look.item).cents;
  expect(priceIn(later.products) / priceIn(products)).toBeCloseTo(1.3, 2);
});

test('the season moves a price', () => {
  const priceOn = (day: number) => {
    const player = atMarket(day, { 'pillar-candle': 1 });
    return lotOf(player, 'pillar-candle').unitCents / (askedFor(player) === 'line.pillar-candle' ? 1.3 : 1);
  };
  expect([SPRING, SUMMER, REAPING, DEEPCOLD].map(priceOn).map(Math.round)).toEqual([10_20, 9_00, 15_00, 15_60]);
});

test('better mead fetches more and goes first, and two lots of it share one demand', () => {
  const lots = ['rustic', 'good', 'fine', 'superb'].map((quality) => ({ item: 'traditional-mead', count: 3, quality }));
  const player = atMarket(SPRING, {}, ...lots);
  const prices = player.see(marketView).lots.map(({ unitCents }) => unitCents);
  expect(prices.map((cents) => Math.round((100 * cents) / prices[1]!))).toEqual([90, 100, 115, 130]);
  const { sellEverything } = player.see(marketView);
  expect(takings(player, sellEverything)).toBe(sellEverything.label.values!.cents);
  expect(player.see(marketView).lots.map(({ stack }) => stack.count)).toEqual([3, 3, 2]);
});

test('an infusion is worth its honey and a little more, so that spoiled honey gains nothing by it', () => {
  const player = atMarket(SPRING, {}, ...[11_20, 0].map((cents) => ({ item: 'hot-honey', count: 1, cents })));
  expect(player.see(marketView).lots.map(({ pricing }) => pricing[0]!.values!.cents)).toEqual([14_20, 3_00]);
});

test('remedy buyers come at friendship 40, pay half as much again for tincture, and take twice as much', () => {
  const [before, after] = [39, 40].map((points) =>
    lotOf(
      edited(atMarket(SPRING, { tincture: 9 }), ({ friendship }) => (friendship.frank = points)),
      'tincture',
    ),
  );
  expect(after!.unitCents / before!.unitCents).toBe(1.5);
  expect([before!.demand!.drop, after!.demand!.drop]).toEqual([14, 7]);
});

test('the ledger tells how much of a sale was for crafts', () => {
  const player = atMarket(SPRING, { 'pillar-candle': 1 }, jars(1, 2, { wildflower: 1 }));
  const craftCents = lotOf(player, 'pillar-candle').unitCents;
  const total = takings(player, player.see(marketView).sellEverything);
  expect(player.game.takings(1).kinds).toEqual([
    { kind: 'honey', cents: total - craftCents },
    { kind: 'crafts', cents: craftCents },
  ]);
});

test('selling everything warns of the fair in the two weeks before it', () => {
  const warnings = (day: number) => atMarket(day, { 'lip-balm': 2 }).see(marketView).sellEverything.warnings;
  expect([173, 180, 187, 194].map((day) => warnings(day).length)).toEqual([0, 1, 1, 0]);
});

test('Tanner has one pound of wax a week', () => {
  const atCounter = (player) => player.leave().use('supply-counter', 'openShop');
  const pound = buy({ item: 'rendered-wax' });
  const player = atCounter(atMarket(REAPING, {})).do(pound);
  expect(player.game.run(pound, 'player')).toMatchObject({ refusals: [{ key: 'refusal.rationed' }] });
  expect(
    atCounter(marketOn(REAPING + 7, player))
      .do(pound)
      .count('rendered-wax'),
  ).toBe(40);
});

test('every product can be given, and is liked unless it is loved', () => {
  const start = withGoods({}).walkTo('bob');
  const tastes = PRODUCTS.map(({ item }) => [
    item,
    holding(withGoods({ [item]: 1 }, start), item)
      .use('bob', 'give')
      .see(dialogueView).gift!.taste,
  ]);
  expect(tastes.filter(([, taste]) => taste !== 'likes')).toEqual([['farmhouse-mead', 'loves']]);
});
