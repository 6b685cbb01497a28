import { expect, test } from 'vitest';
import texts from '#assets/locales/en/craft-fair.json' with { type: 'json' };
import { craftJudgingView, stallView } from '#shared/contracts/craft-fair.ts';
import { dialogueView } from '#shared/contracts/people.ts';
import { worldView } from '#shared/contracts/world.ts';
import { PERSON_IDS } from '#shared/domain/people.ts';
import { isWalkable } from '#shared/maps/index.ts';
import {
  CRAFT_FAIR_CROWD,
  CRAFT_FAIR_DAY,
  CRAFT_FAIRGOERS,
  CUSTOMERS,
  WISHES,
} from '#simulation/content/craft-fair.ts';
import { restoreGame } from '#simulation/index.ts';
import { jars } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { atCraftFair, serving } from '../support/selling.ts';
import { edited } from '../support/situations.ts';
import { saveAt } from '../support/world-saves.ts';

const atStall = (goods, ...more) => atCraftFair(goods, ...more).use('craft-stall', 'mindStall');
const show = (player: Player, item: string) =>
  player.do(player.see(stallView).wares.find(({ stack }) => stack.look.item === item)!.show);
const classOf = (player: Player, id: string) => player.see(craftJudgingView).classes.find((one) => one.id === id)!;

function enter(player: Player, id: string) {
  player.use('craft-judges', 'showCraft');
  return player.do(classOf(player, id).choices[0]!.enter);
}
const ownPiece = (player: Player, id: string) =>
  classOf(player.do(player.see(craftJudgingView).call), id).pieces.find(({ own }) => own)!;

const practised = (player: Player, made: Record<string, number>) =>
  edited(player, ({ deeds }) => {
    for (const [item, times] of Object.entries(made)) deeds[`made:${item}`] = { times, day: CRAFT_FAIR_DAY - 5 };
  });

test('someone who is shown what they hinted at buys all that they can afford, at 30% over', () => {
  const player = serving(atStall({ 'tea-light': 30, 'polish-tin': 2 }), 'agnes');
  expect(player.see(stallView).customer!.says.key).toBe('craftFair.wish.agnes.tables');
  const { cents } = player.status;
  show(player, 'tea-light');
  expect([player.count('tea-light'), player.status.cents - cents]).toEqual([19, 25_74]);
  expect(player.game.takings(1).kinds).toEqual([{ kind: 'crafts', cents: 25_74 }]);
  expect(player.see(stallView).customer!.expression).toBe('glad');
  expect(player.see(stallView).wares[0]!.show.refusals[0]!.key).toBe('craftFair.refusal.served');
});

test('shown anything else, they take one at the list price', () => {
  const player = show(serving(atStall({ 'tea-light': 30, 'polish-tin': 2 }), 'agnes'), 'polish-tin');
  expect(player.see(stallView).sales).toMatchObject([{ count: 1, cents: 8_00, delighted: false }]);
});

test('each neighbour comes once, however often the stall is left, and then it closes', () => {
  const player = atStall({ 'tea-light': 200 });
  const came: string[] = [];
  while (player.activity === 'stall') {
    player.leave().use('craft-stall', 'mindStall');
    came.push(player.see(stallView).customer!.person);
    show(player, 'tea-light').do(player.see(stallView).next);
  }
  expect(came.toSorted()).toEqual(CUSTOMERS.toSorted());
  expect(player.offer('craft-stall', 'mindStall').refusals[0]!.key).toBe('craftFair.refusal.everyoneCame');
});

test('good honey may go on the table, and fermented honey and syrup may not', () => {
  const spoiled = [jars(1, 2, { whiteClover: 1 }, 22), jars(2, 2, { syrup: 1 })];
  expect(atCraftFair({}, ...spoiled).offer('craft-stall', 'mindStall').refusals[0]!.key).toBe('craftFair.refusal.bare');
  expect(atStall({}, ...spoiled, jars(3, 2, { wildflower: 1 })).see(stallView).wares).toMatchObject([{ cents: 8_00 }]);
});

test('a first tea light wins nothing, and a practised maker’s molded candle takes the blue ribbon home', () => {
  expect(ownPiece(enter(atCraftFair({ 'tea-light': 1 }), 'candles'), 'candles')).toMatchObject({
    points: 57,
    ribbon: null,
  });
  const player = practised(atCraftFair({ 'novelty-leaf': 2 }), { 'taper-pair': 20, 'rendered-wax': 5 });
  const { cents } = player.status;
  expect(ownPiece(enter(player, 'candles'), 'candles')).toMatchObject({ points: 97, ribbon: 'blue' });
  expect([player.status.cents - cents, player.count('novelty-leaf')]).toEqual([25_00, 1]);
  expect(classOf(player, 'candles').choices[0]!.enter.refusals[0]!.key).toBe('craftFair.refusal.entered');
  expect(player.leave().travelTo('farmhouse').thing('ribbons').look).toMatchObject({
    pieces: [{ sprite: 'ribbon-blue' }],
  });
});

test('walking away before the placings forfeits nothing', () => {
  const player = practised(atCraftFair({ 'novelty-leaf': 1 }), { 'taper-pair': 20, 'rendered-wax': 5 });
  const { cents } = player.status;
  expect(enter(player, 'candles').leave().status.cents - cents).toBe(25_00);
});

test('mead is marked by its quality, and farmhouse mead is turned away', () => {
  const pointsOf = (quality: string) =>
    ownPiece(enter(atCraftFair({}, { item: 'traditional-mead', count: 1, quality }), 'mead'), 'mead').points!;
  expect(pointsOf('superb') - pointsOf('good')).toBe(10);
  const player = atCraftFair({ 'farmhouse-mead': 1 }).use('craft-judges', 'showCraft');
  expect(classOf(player, 'mead').choices[0]!.enter.refusals[0]!.key).toBe('craftFair.refusal.farmhouse');
});

test('each neighbour’s stall sells one thing, once', () => {
  const player = atCraftFair({ 'mold-corn': 1 });
  for (const id of ['darlene-stall', 'silas-stall', 'kacey-stall']) {
    const offer = () => player.walkTo(id).thing(id).offers[0]!;
    expect(player.do(offer()).see(dialogueView).pages[0]!.text.key in texts).toBe(true);
    player.leave();
    expect(offer().refusals[0]!.key).toMatch(/refusal\.bought/);
  }
  expect([player.count('rendered-wax'), player.count('mold-skep'), player.status.cents]).toEqual([20, 1, 463_00]);
});

test('a rest stops for the fair, which opens at nine and is gone the next day', () => {
  const player = new Player(restoreGame(saveAt({ day: CRAFT_FAIR_DAY - 1 })));
  const { news } = player.rest(CRAFT_FAIR_DAY + 3);
  expect(news.filter(({ text }) => text.key.includes('craftFair'))).toMatchObject([{ tone: 'good' }]);
  expect(player.status.day).toBe(CRAFT_FAIR_DAY);
  player.wait(120).travelTo('grange-hall');
  expect(player.offer('craft-judges', 'showCraft').refusals[0]!.key).toBe('craftFair.refusal.shut');
  const here = () => player.see(worldView).things.map(({ id }) => id);
  player.wait(60);
  expect(here()).toEqual(expect.arrayContaining([...PERSON_IDS]));
  player.rest('tomorrow');
  player.wait(180).travelTo('grange-hall');
  expect(here()).not.toContain('craft-stall');
});

test('everyone has a place on the floor, and words for every wish', () => {
  const places = [...Object.values(CRAFT_FAIRGOERS), ...CRAFT_FAIR_CROWD];
  expect(places.filter(({ x, y }) => !isWalkable('grange-hall', x, y))).toEqual([]);
  const keys = [
    ...PERSON_IDS.flatMap((who) => [`talk.${who}.odd.1`, `talk.${who}.even.1`]),
    ...CUSTOMERS.flatMap((who) => [
      `polite.${who}`,
      ...Object.keys(WISHES[who]).flatMap((wish) => [`wish.${who}.${wish}`, `found.${who}.${wish}`]),
    ]),
  ];
  expect(keys.filter((key) => !(`craftFair.${key}` in texts))).toEqual([]);
});
