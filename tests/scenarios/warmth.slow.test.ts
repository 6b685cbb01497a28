import { expect, test } from 'vitest';
import { feelLid, warmthView } from '#shared/contracts/warmth.ts';
import { restoreGame } from '#simulation/index.ts';
import { afterTheRound, inWinter, onTheRound } from '../support/care-saves.ts';
import { Player } from '../support/player.ts';
import { checked, knownToday } from '../support/wintering.ts';

const winter = inWinter().game.snapshot();

/** Bob's hive in Deepcold, with something about it changed. The seed changes only the keeper's luck. */
function wintering(change: (hive: any) => unknown = () => {}, seed = winter.seed, from = winter) {
  const save: any = structuredClone(from);
  change(save.slices.hives.all[0]);
  return new Player(restoreGame({ ...save, seed }));
}
const at =
  (height: number, slot = 4.5) =>
  (hive) =>
    (hive.colony.heart = { height, slot });
const SEEDS = Array.from({ length: 20 }, (_, i) => i + 1);
const verdicts = (change) => SEEDS.map((seed) => knownToday(checked(wintering(change, seed))).wintering);
const count = (all: string[], one: string) => all.filter((each) => each === one).length;

test('the glow lies about where the cluster is, and never exactly', () => {
  const misses = [
    [25, 2.5],
    [55, 4.5],
    [80, 6.5],
  ].flatMap(([height, slot]) =>
    SEEDS.slice(0, 8).map((seed) => {
      const { glow } = knownToday(checked(wintering(at(height, slot), seed)));
      expect(Math.abs(glow!.across - slot)).toBeLessThan(1.5);
      return Math.abs(glow!.height - height);
    }),
  );
  expect(Math.max(...misses)).toBeLessThan(15);
  expect(Math.max(...misses)).toBeGreaterThan(4);
});

test('each kind of check sharpens the glow', () => {
  const player = wintering(at(75));
  expect(knownToday(checked(player, ['heft'])).glow).toBeNull();
  const [heard, seen, felt] = ['listen', 'debris', 'lid'].map((clue) => knownToday(checked(player, [clue])).glow!);
  expect(seen.acrossDoubt).toBeLessThan(heard.acrossDoubt);
  expect(felt.heightDoubt).toBeLessThan(seen.heightDoubt);
  expect(player.game.run(feelLid({ hive: 'h1' }), 'player').ok).toBe(false);
});

test('the round of the whole yard tells as much as the four checks made one by one', () => {
  expect(knownToday(afterTheRound(wintering(at(80))))).toEqual(knownToday(checked(wintering(at(80)))));
});

test('a check fades, an unchecked week is unknown, and the past stays as it was seen', () => {
  const player = checked(wintering());
  const fresh = knownToday(player);
  const { days } = onTheRound(player.leave().restTo(fresh.day + 8)).see(warmthView);
  const on = (later: number) => days.find(({ day }) => day === fresh.day + later)!;
  expect(on(0)).toEqual(fresh);
  expect(on(4).glow!.freshness).toBeLessThan(fresh.glow!.freshness);
  expect(on(4).glow!.heightDoubt).toBeGreaterThan(fresh.glow!.heightDoubt);
  for (const later of [-1, 7, 8]) expect(on(later)).toMatchObject({ glow: null, clues: [], wintering: 'unknown' });
});

test('the view holds no more than was observed', () => {
  const player = checked(wintering(at(30, 3)));
  const moved = wintering(at(86, 7), 99, player.game.snapshot());
  expect(moved.see(warmthView)).toEqual(player.see(warmthView));
});

test('a cluster at the top is told from one with room to climb, and can be fed on the spot', () => {
  expect(count(verdicts(at(86)), 'top')).toBeGreaterThanOrEqual(19);
  expect(count(verdicts(at(50)), 'top')).toBe(0);
  const player = checked(wintering(at(86)));
  const sugar = player.count('sugar');
  expect(player.do(player.see(warmthView).feed).count('sugar')).toBeLessThan(sugar);
});

test('a cluster held under an excluder is seen to be', () => {
  const underExcluder = (hive) => {
    at(36)(hive);
    hive.excluderOn = hive.boxes[0].id;
  };
  const days = SEEDS.map((seed) => knownToday(checked(wintering(underExcluder, seed))));
  const held = days.map((day) => day.wintering);
  expect(Math.max(...days.map(({ glow }) => glow?.height ?? 0))).toBeLessThan(40);
  expect(count(held, 'excluder')).toBeGreaterThanOrEqual(19);
  const seen = checked(wintering(underExcluder, SEEDS[held.indexOf('excluder')])).game.snapshot();
  expect(knownToday(wintering((hive) => (hive.excluderOn = null), seen.seed, seen)).wintering).toBe('settled');
});

test('a dead hive is called cold only when three checks agree', () => {
  const player = wintering((hive) => (hive.colony.diedOf = 'starvation'));
  expect(knownToday(checked(player, ['listen'])).wintering).toBe('quiet');
  expect(knownToday(checked(player, ['debris', 'lid']))).toMatchObject({ wintering: 'cold', glow: null });
  expect(count(verdicts(at(20)), 'cold')).toBe(0);
});

test('a hint points to the view in the first winter, until a hive has been checked', () => {
  const save: any = structuredClone(winter);
  for (const hive of save.slices.hives.all) hive.treatedOn = 174;
  const player = new Player(restoreGame(save));
  expect(player.status.hint?.key).toBe('hint.cluster');
  expect(checked(player, ['listen']).leave().status.hint?.key).not.toBe('hint.cluster');
});
