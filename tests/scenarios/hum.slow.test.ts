import { describe, expect, test } from 'vitest';
import { inEarshot } from '#renderer/audio/earshot.ts';
import { swelling, toneOf } from '#renderer/audio/hum-tone.ts';
import { checksView } from '#shared/contracts/checks.ts';
import { smokeHive } from '#shared/contracts/hives.ts';
import { humView } from '#shared/contracts/hum.ts';
import { practiceView, studyCase } from '#shared/contracts/practice.ts';
import { worldView } from '#shared/contracts/world.ts';
import type { CaseKind } from '#shared/domain/practice.ts';
import { createPractice } from '#simulation/index.ts';
import { Player } from '../support/player.ts';
import { changeQueen, colonyIn } from '../support/queens.ts';
import { alter } from '../support/questing.ts';
import { withCappedSuper } from '../support/situations.ts';
import { DEEPCOLD, skipTo } from '../support/winter.ts';

const humIn = (player: Player) => player.see(humView).hives[0]!.hum;
const toneIn = (player: Player) => toneOf(humIn(player), player.see(humView).ear);
const heardBy = (player: Player) => inEarshot(player.see(humView), player.see(worldView));
const atTheHive = () => new Player().wait(240).walkTo('h1');
const changeColony = (player: Player, change: object) =>
  alter(player, ({ hives }) => Object.assign(hives.all[0].colony, change));

test('a colony hums louder and lower as it grows', () => {
  const [spring, summer] = [atTheHive(), withCappedSuper().wait(240).walkTo('h1')];
  expect(humIn(summer).size).toBeGreaterThan(humIn(spring).size);
  const [small, big] = [spring, summer].map((player) => toneOf({ ...humIn(player), cross: false }, 'yard'));
  expect(big!.gain).toBeGreaterThan(1.5 * small!.gain);
  expect(big!.hz).toBeLessThan(small!.hz);
  for (const { hz } of [small!, big!]) expect(Math.abs(hz - 225)).toBeLessThan(35);
});

test('the same bees without their queen roar: out of tune, and in waves', () => {
  const [content, bereft] = [toneIn(atTheHive()), toneIn(changeQueen(atTheHive(), null))];
  expect(content).toMatchObject({ waver: 0, guards: 0 });
  expect(content.wings).toBeGreaterThan(4 * content.fanning);
  expect(bereft.fanning).toBeGreaterThan(4 * bereft.wings);
  expect(bereft.waver).toBeGreaterThan(0.3);
});

test('cross bees rise in pitch; smoke swells the hum and then lulls it; too much stirs it up', () => {
  const calm = toneIn(atTheHive());
  const player = atTheHive();
  changeColony(player, { unsettledUntil: colonyIn(player).today + 3 });
  const cross = toneIn(player);
  expect(cross.hz).toBeGreaterThan(1.2 * calm.hz);
  expect(cross.guards).toBeGreaterThan(0);
  const puff = () => player.do(smokeHive({ hive: 'h1' }));
  // Bob's smoker needs two.
  expect(toneIn(puff())).toEqual(cross);
  const lulled = toneIn(puff());
  expect(lulled.hz).toBeLessThan(0.85 * cross.hz);
  expect(lulled.gain).toBeLessThan(cross.gain);
  expect(swelling(lulled).gain).toBeGreaterThan(cross.gain);
  expect(toneIn(puff()).hz).toBeGreaterThan(cross.hz);
  expect(toneIn(player.wait(60))).toEqual(cross);
});

test('a dead hive is silent, and is said to be only from beside it', () => {
  const player = changeColony(atTheHive(), { diedOf: 'starvation' });
  expect(heardBy(player)).toMatchObject([{ tone: { gain: 0 }, words: { key: 'caption.silence' } }]);
  expect(heardBy(player.walkTo('tank'))).toEqual([]);
});

test('the hum fades with distance, comes from its side, and is closest with the lid off', () => {
  const player = atTheHive();
  const view = player.see(humView);
  const { x, y } = view.hives[0]!.tile;
  const from = (by: number) => inEarshot(view, { tile: { x: x + by, y }, things: [] })[0];
  expect(from(3)).toMatchObject({ side: 'left' });
  expect(from(3)!.pan).toBeLessThan(-0.3);
  expect(from(-3)!.pan).toBeGreaterThan(0.3);
  expect(from(6)!.tone.gain).toBeLessThan(from(3)!.tone.gain / 2);
  expect(from(10)).toBeUndefined();
  expect(heardBy(player.use('h1', 'openHive'))[0]!.tone.gain).toBeGreaterThan(1.5 * from(1)!.tone.gain);
  expect(player.leave().travelTo('farmhouse').see(humView).hives).toEqual([]);
});

test('a winter cluster is faint, and gives away a lost queen only to an ear on the wall', () => {
  const [queenright, queenless] = [atTheHive(), changeQueen(atTheHive(), null)].map((one) => skipTo(one, DEEPCOLD));
  expect(toneIn(queenright!).gain).toBeLessThan(toneIn(atTheHive()).gain / 2);
  expect(humIn(queenless!)).toEqual(humIn(queenright!));
  expect(humIn(queenless!)).toMatchObject({ clustered: true, roaring: false });
  const checks = () => queenless!.see(checksView).hives[0]!;
  queenless!.use('h1', 'openChecks').do(checks().checks.find(({ check }) => check === 'listen')!.offer);
  expect(checks().findings.listen!.sound).toBe('roar');
  expect(humIn(queenless!).roaring).toBe(true);
});

describe('in the practice yard', () => {
  test.each<[CaseKind, boolean]>([
    ['hopeless', true],
    ['emergencyCells', true],
    ['layingWorkers', false],
    ['droneLayer', false],
    ['virgin', false],
  ])('%s: roaring is %s', (kind, roaring) => {
    const player = new Player(createPractice(1)).do(studyCase({ kind }));
    player.do(player.see(practiceView).open!.open);
    expect(player.see(humView)).toMatchObject({ ear: 'inside', hives: [{ hum: { roaring } }] });
  });
});
