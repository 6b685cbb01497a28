import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chestView } from '#shared/contracts/chest.ts';
import { fillOrder, orderFilled, ordersView, pour } from '#shared/contracts/orders.ts';
import { bedView } from '#shared/contracts/rest.ts';
import { marketView } from '#shared/contracts/trade.ts';
import { solve } from '#simulation/bots/blending.ts';
import { CUSTOMER_IDS, NOTES_EACH } from '#simulation/content/customers.ts';
import { restoreGame } from '#simulation/index.ts';
import { atStand, PANTRY, pourForFirst, testAll, untilNotes, withOrder, withStock } from '../support/orders.ts';
import { Player } from '../support/player.ts';
import { edited, withFirstJars } from '../support/situations.ts';

const keysOf = (messages: { key: string }[]) => messages.map(({ key }) => key);
const newsOf = (summary) => keysOf(summary.news.map(({ text }) => text));
const blendOf = (player: Player) => player.see(ordersView).blend!;
const clover = (moisturePercent: number, jars = 6) => ({ shares: { whiteClover: 1 }, moisturePercent, jars });

test('the first order is pinned up the morning after the first jars, and none comes before there is honey', () => {
  expect(atStand(new Player().restTo(3)).see(ordersView)).toMatchObject({
    notes: [],
    hint: { key: 'blending.hint.noHoney' },
  });
  const player = withFirstJars();
  expect(newsOf(player.rest('tomorrow'))).toContain('news.orderPinned');
  expect(player.walkTo('honey-stand').thing('honey-stand').look).toEqual({ kind: 'sprite', sprite: 'stand-notes-1' });
  expect(atStand(player).see(ordersView).notes).toMatchObject([
    { wants: { pounds: 2, colour: null, flavour: null, moisture: null }, short: false },
  ]);
});

test('filling an order takes its honey, leaves the jars, and pays on a line of the ledger of its own', () => {
  const player = withOrder();
  const [jars, empties, before] = [player.count('honey-jar'), player.count('empty-jar'), player.status];
  expect(keysOf(blendOf(player).fill.refusals)).toEqual(['blending.unmet']);
  pourForFirst(player);
  expect(player.count('honey-jar')).toBe(jars);
  expect(keysOf(player.see(ordersView).batches[0]!.more.refusals)).toEqual(['blending.jarFull']);
  player.do(blendOf(player).fill);
  const { cents } = player.events.find(({ id }) => id === orderFilled.id)!.detail as any;
  expect([player.count('honey-jar'), player.count('empty-jar')]).toEqual([jars - 2, empties + 2]);
  expect(player.status.cents - before.cents).toBe(cents);
  expect(player.status.xp).toBeGreaterThan(before.xp);
  expect(player.status.standing.points).toBeGreaterThan(before.standing.points);
  expect((player.game.snapshot().slices as any).ledger.years[0].months[0].orders).toBe(cents);
  expect(player.game.run(fillOrder({}), 'player').ok).toBe(false);
});

test.each([16, 18, 20])('a customer pays more than Frank for honey of %i% water', (moisture) => {
  const player = untilNotes(withStock([clover(moisture)]), 1);
  const before = player.status.cents;
  const paid = player.do(blendOf(pourForFirst(player)).fill).status.cents - before;
  expect(paid).toBeGreaterThan(2 * player.leave().use('frank', 'openMarket').see(marketView).lots[0]!.unitCents);
});

test('the preview follows each pound in and out, survives a save, and is put back on leaving', () => {
  const player = untilNotes(testAll(withStock(PANTRY, { filled: 6 })), 1);
  const [light, dark] = player.see(ordersView).batches;
  player.do(light!.more).do(dark!.more).do(dark!.more);
  expect(blendOf(player).mixed).toMatchObject({
    pounds: 3,
    reading: { colour: Math.round((light!.reading.colour + 2 * dark!.reading.colour) / 3), moisture: 181 },
  });
  expect(restoreGame(player.game.snapshot()).view(ordersView.id)).toEqual(player.see(ordersView));
  expect(blendOf(player.do(dark!.less).do(dark!.less)).mixed!.reading).toEqual(light!.reading);
  expect(player.game.run(pour({ batch: dark!.batch, pounds: -1 }), 'player').ok).toBe(false);
  expect(player.game.run(pour({ batch: 7, pounds: 1 }), 'player').ok).toBe(false);
  expect(() => edited(player, ({ orders }) => orders.table.poured.push(7))).toThrow(/blending table/);
  expect(blendOf(atStand(player.leave())).mixed).toBeNull();
});

test('a blend of the right weight and the wrong colour is refused, by the line that it misses', () => {
  const player = untilNotes(withStock(PANTRY, { filled: 1 }), 1);
  for (let i = 0; i < 3; i++) player.do(player.see(ordersView).batches[1]!.more);
  expect(blendOf(player).ticks.map(({ met }) => met)).toEqual([true, false]);
  expect(blendOf(player).fill.refusals).toMatchObject([{ values: { want: { key: 'blending.want.colour' } } }]);
});

test('syrup and fermented honey are refused, and fresh honey until it is tested or has stood a night', () => {
  const syrup = { shares: { syrup: 0.3, wildflower: 0.7 }, moisturePercent: 17, jars: 5 };
  const player = withStock([clover(17), clover(22), syrup]);
  const unfit = () => player.see(ordersView).batches.map((batch) => batch.unfit?.key);
  atStand(player);
  expect(unfit()).toEqual(['blending.unfit.fresh', 'blending.unfit.fresh', 'blending.unfit.syrup']);
  player.do(player.see(ordersView).batches[0]!.test!);
  expect(unfit()[0]).toBeUndefined();
  expect(newsOf(player.leave().rest('tomorrow'))).toContain('news.honeyFoaming');
  const { batches } = atStand(player).see(ordersView);
  expect(batches.map(({ more }) => keysOf(more.refusals))).toEqual([
    [],
    ['blending.unfit.fermented'],
    ['blending.unfit.syrup'],
  ]);
});

test('neither the orders that come nor the preview depend on a moisture that has not been tested', () => {
  const [dry, wet] = [15.5, 20].map((moisturePercent) => {
    const honeys = PANTRY.with(0, { ...PANTRY[0]!, moisturePercent });
    const player = atStand(withStock(honeys, { filled: 6 }));
    for (const { test: deed } of player.see(ordersView).batches.slice(1)) player.do(deed!);
    return untilNotes(player.leave(), 2).do(pour({ batch: 100, pounds: 1 }));
  });
  expect(wet!.see(ordersView)).toEqual(dry!.see(ordersView));
  expect(dry!.see(ordersView).notes[0]!.wants.moisture).not.toBeNull();
  expect(blendOf(dry!).mixed!.reading.moisture).toBeNull();
  expect(blendOf(dry!.do(dry!.see(ordersView).batches[0]!.test!)).mixed!.reading.moisture).toBe(155);
});

test.each([[[clover(17, 20)]], [[clover(16), clover(18)]]])(
  'a plain shelf brings plain orders, and is told why',
  (shelf) => {
    const { notes, hint } = untilNotes(testAll(withStock(shelf, { filled: 6 })), 1).see(ordersView);
    expect(notes[0]!.wants).toMatchObject({ flavour: null, moisture: null });
    expect(hint.key).toBe('blending.hint.plain');
  },
);

test('a refractometer reads every batch with no test', () => {
  const player = edited(
    withStock(PANTRY),
    ({ inventory }) => (inventory.chest[9] = { item: 'refractometer', count: 1 }),
  );
  expect(atStand(player).see(ordersView).batches).toMatchObject(
    [166, 189, 175].map((moisture) => ({ reading: { moisture }, test: null, unfit: null })),
  );
});

test('the calendar shows an order, and a rest stops the day before only if it was promised', () => {
  const [idle, keen] = [1, 1].map(() => untilNotes(withStock([clover(17, 2)]), 1));
  const { dueDay } = keen!.see(ordersView).notes[0]!;
  keen!.do(blendOf(keen!).take!);
  const { dates } = idle!.leave().use('bed', 'openBed').see(bedView);
  expect(keysOf(dates.find(({ day }) => day === dueDay)!.marks)).toContain('mark.orderDue');
  expect(idle!.leave().rest(dueDay).day).toBe(dueDay);
  const morning = keen!.leave().rest(dueDay + 1);
  expect([morning.day, newsOf(morning)]).toEqual([dueDay - 1, expect.arrayContaining(['news.orderDue'])]);
  expect(newsOf(keen!.rest(dueDay + 1))).toContain('news.orderMissed');
});

test('an order whose honey has been sold says so, and is dropped at no cost', () => {
  const player = untilNotes(withStock([clover(17)]), 1);
  expect(keysOf(blendOf(player).drop.warnings)).toEqual(['blending.couldBeMet']);
  player.do(blendOf(player).take!).leave().use('frank', 'openMarket');
  atStand(player.do(player.see(marketView).sellEverything).leave());
  expect(player.see(ordersView).notes[0]!.short).toBe(true);
  expect(blendOf(player)).toMatchObject({ fill: { refusals: [{ key: 'blending.short' }] }, drop: { warnings: [] } });
  const before = player.status;
  expect(player.do(blendOf(player).drop).status).toEqual(before);
  expect(player.see(ordersView).notes).toEqual([]);
});

test('a blend that would rob another order is warned of', () => {
  const player = edited(untilNotes(withStock([clover(17, 2), { ...PANTRY[1]!, jars: 2 }]), 2), ({ orders }) => {
    orders.open[1].wants.colour = { from: 0, to: 30 };
  });
  const { notes, batches } = player.see(ordersView);
  const [light, dark] = batches;
  player.do(notes[0]!.choose).do(light!.more).do(dark!.more);
  expect(keysOf(blendOf(player).fill.warnings)).toEqual(['blending.robsAnother']);
  expect(blendOf(player.do(light!.less).do(dark!.more)).fill).toMatchObject({ warnings: [], refusals: [] });
});

test('a bucket in the chest is drawn on before the jars of its batch, and keeps its last few ounces', () => {
  const player = untilNotes(withStock([{ ...clover(17, 3), bucketGrams: 500 }]), 1);
  player.do(blendOf(pourForFirst(player)).fill).leave();
  expect(player.count('honey-jar')).toBe(2);
  const { slots } = player.use('chest', 'openChest').see(chestView);
  expect(slots.find((slot) => slot?.stack.look.item === 'honey-bucket')!.stack.about).toContainEqual({
    key: 'lot.weight',
    values: { grams: 46 },
  });
});

test('the town orders no more than its share of what has been extracted', () => {
  const player = edited(withStock([clover(17, 99)], { filled: 1 }), ({ orders }) => (orders.demand = 4));
  player.do(blendOf(pourForFirst(untilNotes(player, 1))).fill).leave();
  expect(atStand(player.restTo(10)).see(ordersView)).toMatchObject({ notes: [], hint: { key: 'blending.hint.sated' } });
});

test('every customer has a name, and words of their own for each note and its thanks', () => {
  const texts = JSON.parse(readFileSync('assets/locales/en/customers.json', 'utf8'));
  const turns = Array.from({ length: NOTES_EACH }, (_, i) => [`.note.${i + 1}`, `.thanks.${i + 1}`]).flat();
  const keys = CUSTOMER_IDS.flatMap((id) => ['', ...turns].map((part) => `customer.${id}${part}`));
  expect(Object.keys(texts)).toEqual(keys);
  expect(new Set(Object.values(texts)).size).toBe(keys.length);
});

const afterFirstOrder = (seed = 1) => {
  const player = pourForFirst(withOrder(seed));
  return player.do(blendOf(player).fill).leave();
};

test.each([1, 2, 3, 4])('Bob leaves three dark jars once, and the second order takes both honeys (seed %i)', (seed) => {
  const player = afterFirstOrder(seed);
  const jars = player.count('honey-jar');
  expect(newsOf(player.rest('tomorrow'))).toContain('news.bobsJars');
  expect(player.count('honey-jar')).toBe(jars + 3);
  const { notes, batches } = atStand(player.restTo(7)).see(ordersView);
  expect(batches).toMatchObject([{ name: { key: 'honey.buckwheat' }, pounds: 3, unfit: null }, { pounds: jars }]);
  for (const batch of batches) expect(solve(notes, [batch])).toBeFalsy();
  player.do(blendOf(pourForFirst(player)).fill).leave();
  expect(newsOf(player.rest('tomorrow'))).not.toContain('news.bobsJars');
  expect(player.count('honey-jar')).toBe(jars);
});

test('Bob waits for room for his jars, and uses the chest if the bag is full', () => {
  const full = edited(afterFirstOrder(), ({ inventory }) => {
    for (const key of ['slots', 'chest'])
      inventory[key] = inventory[key].map((stack) => stack ?? { item: 'empty-jar', count: 1 });
  });
  expect(newsOf(full.rest('tomorrow'))).not.toContain('news.bobsJars');
  const player = edited(full, ({ inventory }) => (inventory.chest[inventory.chest.length - 1] = null));
  expect(player.rest('tomorrow').news.map(({ text }) => text)).toContainEqual({
    key: 'news.bobsJars',
    values: { place: 'chest' },
  });
  expect(atStand(player).see(ordersView).batches[0]).toMatchObject({ name: { key: 'honey.buckwheat' }, pounds: 3 });
});

test('a shelf of dark honey is told to sow a pale crop', () => {
  expect(atStand(withStock([PANTRY[1]!], { filled: 6 })).see(ordersView).hint.key).toBe('blending.hint.dark');
});

test.each([1, 2, 3])('a shelf of evenly graded honeys gets the best orders (seed %i)', (seed) => {
  const shelf = Array.from({ length: 17 }, (_, i) => ({
    shares: { whiteClover: 1 - i / 32, buckwheat: i / 32 },
    moisturePercent: 17,
    bucketGrams: 1000,
  }));
  const { wants } = untilNotes(testAll(withStock(shelf, { filled: 6, seed })), 1).see(ordersView).notes[0]!;
  expect(Object.values(wants)).not.toContain(null);
});

test('the first order can still be filled with the one jar that Frank has left', () => {
  const player = edited(withFirstJars().restTo(1), ({ inventory }) => {
    inventory.slots.find((stack) => stack?.item === 'honey-jar').count = 1;
  });
  expect(atStand(player).see(ordersView).notes).toMatchObject([{ short: false, wants: { pounds: 1 } }]);
});

test('Frank’s stall warns before it takes the honey that a read order needs', () => {
  const [lot] = withOrder()
    .leave()
    .restTo(5)
    .use('frank-stall', 'openMarket')
    .see(marketView)
    .lots.filter(({ stack }) => stack.look.item === 'honey-jar');
  expect(keysOf(lot!.sellAll!.warnings)).toEqual(['warning.orderNeedsIt']);
  expect(lot!.sellOne.warnings).toEqual([]);
});
