import { expect, test } from 'vitest';
import { checksView } from '#shared/contracts/checks.ts';
import { restoreGame } from '#simulation/index.ts';
import { afterTheRound, inWinter, onTheRound } from '../support/care-saves.ts';
import { carrying } from '../support/closeup-saves.ts';
import { Player } from '../support/player.ts';
import { edited, withYardSetUp } from '../support/situations.ts';

const hivesOf = (player: Player) => player.see(checksView).hives;
const coloniesOf = (player: Player) => (player.game.snapshot().slices as any).hives.all.map(({ colony }) => colony);
const winter = inWinter().game.snapshot();
const wintering = () => new Player(restoreGame(winter));

test('a quick check costs 3 energy, leaves the colony as it was, and is made once a day', () => {
  const player = onTheRound(new Player());
  const before = coloniesOf(player);
  const { offer } = hivesOf(player)[0]!.checks[0]!;
  expect(offer.cost.energy).toBe(3);
  const [{ findings, checks }] = hivesOf(player.do(offer));
  expect(findings.quick!.seams).toBeGreaterThan(2);
  expect(checks[0]!.offer.refusals).toEqual([{ key: 'refusal.checkedToday' }]);
  expect(coloniesOf(player)).toEqual(before);
  expect(hivesOf(onTheRound(player.leave()))[0]!.findings).toEqual(findings);
  player.leave().rest('tomorrow');
  expect(hivesOf(onTheRound(player))[0]!.findings).toEqual({});
});

test('the round checks every hive, and feeds those that are marked', () => {
  const player = carrying(withYardSetUp().restTo(20).restUntilSunny(), { feeder: 2, sugar: 1 });
  afterTheRound(player.addToHive('h1', 'feeder').addToHive('h2', 'feeder'));
  expect(hivesOf(player).map(({ findings, wanted }) => [!!findings.quick, wanted])).toEqual([
    [true, false],
    [true, true],
  ]);
  player.do(hivesOf(player)[0]!.mark);
  expect(player.see(checksView).feedRound.refusals[0]!.key).toBe('refusal.shortOfSugar');
  player.do(hivesOf(player)[0]!.mark).do(player.see(checksView).feedRound);
  expect(hivesOf(player).map(({ dress }) => dress.syrup > 0)).toEqual([false, true]);
});

test('in winter the checks are made from outside, and the hive offers them first', () => {
  const player = wintering();
  expect(player.walkTo('h1').thing('h1').offers[0]!.label.key).toBe('offer.openChecks');
  const before = coloniesOf(player);
  expect(Object.keys(hivesOf(afterTheRound(player))[0]!.findings)).toEqual(['heft', 'listen', 'debris']);
  expect(coloniesOf(player)).toEqual(before);
  expect(hivesOf(new Player(restoreGame(player.game.snapshot())))).toEqual(hivesOf(player));
});

test('the same hive is judged differently by different luck', () => {
  const weights = [1, 2, 3, 4, 5, 6].map(
    (seed) => hivesOf(afterTheRound(new Player(restoreGame({ ...winter, seed }))))[0]!.findings.heft!.grams,
  );
  expect(new Set(weights).size).toBeGreaterThan(1);
  expect(Math.max(...weights) / Math.min(...weights)).toBeLessThan(1.7);
});

test('the tray shows mites and dysentery, and a dead hive is silent', () => {
  const found = (change: object) =>
    hivesOf(afterTheRound(edited(wintering(), ({ hives }) => Object.assign(hives.all[0].colony, change))))[0]!.findings;
  expect(found({ mitesRiding: 0 }).debris!.specks).toBe(0);
  expect(found({ mitesRiding: 4000 }).debris!.specks).toBeGreaterThan(25);
  expect(found({ nosema: 1, confinedDays: 30 }).debris!.spots).toBeGreaterThan(6);
  expect(found({ diedOf: 'cold' })).toMatchObject({ listen: { sound: 'silence' }, debris: { lines: [] } });
});
