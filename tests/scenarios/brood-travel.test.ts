import { expect, test } from 'vitest';
import { burnHive, cullFrame, scorchTool } from '#shared/contracts/brood-disease.ts';
import { treatHive } from '#shared/contracts/hives.ts';
import { inspectionView, takeOutFrame } from '#shared/contracts/inspection.ts';
import { drawMatch, probeCell, putAway, samplingView, stirMatch } from '#shared/contracts/sampling.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { BROOD_DISEASES, catchBroodDiseases, destroy, inputsFor, passGerms } from '#simulation/biology/index.ts';
import { stream } from '#simulation/kernel/index.ts';
import { beesOf, hearHarwick, hiveIn, infected, infectionIn, liftWorst, measure } from '../support/brood-saves.ts';
import { type Player, slicesOf } from '../support/player.ts';
import { alter, hearOut, questOf, withInBag } from '../support/questing.ts';
import { withYardSetUp } from '../support/situations.ts';
import { forkOf, sleepTo } from '../support/trouble.ts';

const FOUL = 'americanFoulbrood';
const healthy = withYardSetUp(2);
sleepTo(healthy, 22);
healthy.restUntilSunny();
const sickYard = () => infected(forkOf(healthy), 'h1', FOUL, 900);
const later = (player: Player, days: number) => sleepTo(player, player.status.day + days);
const lostIn = (player: Player, hive: string) => hiveIn(player, hive).colony.ledger.broodLost[FOUL];

function withFoulFrameInBag() {
  const player = sickYard();
  liftWorst(player, 'h1', CellLook.scale);
  hearOut(
    player
      .do(takeOutFrame({}))
      .do(scorchTool({ hive: 'h1' }))
      .leave(),
  );
  return player;
}

function hangIn(player: Player, hive: string) {
  const [spare] = player.use(hive, 'openHive').see(inspectionView).spares;
  return hearOut(player.do(spare!.hang[4]!).leave());
}

test('a moved frame takes it to another hive', () => {
  const player = withFoulFrameInBag();
  hangIn(player, 'h2');
  later(player, 6);
  expect(lostIn(player, 'h2')).toBeGreaterThan(10);
});

test('scale in stored comb infects whatever colony is given it, after its own hive is burned', () => {
  const player = withFoulFrameInBag();
  hearOut(player.do(burnHive({ hive: 'h1' })));
  later(player, 10);
  expect(infectionIn(player, 'h2', FOUL)).toBeUndefined();
  hangIn(player.restUntilSunny(), 'h2');
  later(player, 6);
  expect(lostIn(player, 'h2')).toBeGreaterThan(10);
});

test('a dirty hive tool carries it, and a scorched one does not', () => {
  const dirty = sickYard();
  liftWorst(dirty, 'h1', CellLook.scale);
  const scorched = forkOf(dirty).do(scorchTool({ hive: 'h1' }));
  for (const player of [dirty, scorched]) {
    hearOut(player.leave());
    for (let opening = 0; opening < 2; opening++) {
      liftWorst(player, 'h2', CellLook.scale);
      hearOut(player.leave());
    }
  }
  expect(infectionIn(dirty, 'h2', FOUL).doses).toBeGreaterThan(0);
  expect(infectionIn(scorched, 'h2', FOUL)).toBeUndefined();
});

test('a dead hive is robbed of its spores, unless its door is narrowed', () => {
  const open = sickYard();
  later(open, 1);
  alter(open, ({ hives: { all } }) => (all[0].colony = destroy(all[0].colony, stream(1))));
  const shut = alter(forkOf(open), ({ hives }) => (hives.all[0].fitted = ['entrance-reducer']));
  for (const player of [open, shut]) later(player, 30);
  expect(lostIn(open, 'h2')).toBeGreaterThan(0);
  expect(lostIn(shut, 'h2')).toBe(0);
});

test('drifting bees carry it now and then, and robbers far oftener', () => {
  const player = sickYard();
  later(player, 1);
  const [from, to] = [beesOf(player, 'h1'), hiveIn(player, 'h2').colony];
  const [inputs] = inputsFor(2, 'home', 0, [to]);
  const random = stream(1, 'drift');
  const daysCaught = (robbed: boolean) =>
    Array.from({ length: 2000 }, () => passGerms(from, robbed, to, inputs!, random)).filter((now) => now !== to).length;
  const drifted = daysCaught(false);
  expect(drifted).toBeGreaterThan(3);
  expect(daysCaught(true)).toBeGreaterThan(8 * drifted);
});

test('each of the four comes in from outside, to a few colonies in a hundred a year', () => {
  const hive = beesOf(healthy, 'h1');
  const days = Array.from({ length: 364 }, (_, day) => inputsFor(2, 'home', day, [hive.colony])[0]!);
  const random = stream(1, 'arrival');
  const caught = Array.from({ length: 400 }, () =>
    days.flatMap((day) => Object.keys(catchBroodDiseases(hive, day, BROOD_DISEASES, random).broodDisease.infections)),
  ).flat();
  expect(new Set(caught)).toEqual(new Set(BROOD_DISEASES));
  expect(caught.length / 400).toBeLessThan(0.25);
});

test('a rope on the matchstick brings a burn order, and the fire leaves ashes and then a clean box', () => {
  const player = withInBag(sickYard(), { item: 'matchsticks', count: 1 });
  liftWorst(player, 'h1', CellLook.sunkenCap);
  player.do(probeCell({ cell: player.see(inspectionView).lifted!.face.looks.indexOf(CellLook.sunkenCap) }));
  for (let stir = 0; stir < 3; stir++) player.do(stirMatch({}));
  while (!player.see(samplingView).finding) player.do(drawMatch({ seconds: 1 }));
  expect(hearOut(player.do(putAway({})).leave(), 'burn')).toContain('harwick.order.1');
  const ignoring = forkOf(player);

  expect(player.offer('h1', 'burnHive').warnings[0]!.key).toBe('warning.burn.ordered');
  expect(hearOut(player.use('h1', 'burnHive'))).toContain('brood.fire.3');
  expect(player.status.minute).toBeGreaterThan(20 * 60);
  expect(player.thing('h1').look).toMatchObject({ kind: 'pyre', daysOld: 0 });
  expect(slicesOf(player).diagnosis.byHive.h1).toEqual({});
  expect(later(player, 3)).not.toContain('news.silent');
  expect(player.offer('h1', 'rakeAshes').refusals[0]!.key).toBe('refusal.stillAshes');
  later(player, 1);
  expect(player.travelTo('home').thing('h1').look).toMatchObject({ kind: 'hive', parts: [{ kind: 'deep' }] });

  expect(later(ignoring, 8)).toEqual(expect.arrayContaining(['news.brood.burnOrder', 'news.brood.countyBurned']));
  expect(hiveIn(forkOf(ignoring), 'h1').colony.diedOf).toBe('burned');
});

test('the scare over sunken caps can be the real thing', () => {
  const player = sickYard();
  liftWorst(player, 'h1', CellLook.sunkenCap);
  expect(hearOut(player.leave())).toContain('trouble.scare.3');
  hearOut(player.do(measure(player, 'h1', 'harwick')).leave(), 'shut');
  later(player, 1);
  expect(hearOut(player.travelTo('home').use('harwick', 'talk'), 'burn')).toContain('harwick.order.1');
  expect(questOf(player, 'foulbrood')).toBeUndefined();
});

test('Dr. Harwick clears a sound hive, hears from the lab, and comes sooner for a friend', () => {
  const player = forkOf(healthy);
  const { day } = player.status;
  const friend = alter(forkOf(player), ({ friendship }) => (friendship.harwick = 50));
  expect(hearHarwick(player, 'h1')).toEqual(expect.arrayContaining(['harwick.clean.1', 'harwick.sample.1']));
  expect(player.status.day).toBe(day + 3);
  expect(measure(player, 'h1', 'harwick').refusals[0]!.key).toBe('refusal.harwickJustCame');
  expect(later(player.leave(), 4).filter((key) => key.startsWith('news.brood.lab'))).toHaveLength(1);

  friend.do(measure(friend, 'h1', 'harwick')).leave();
  expect(later(friend, 2)).toEqual(expect.arrayContaining(['news.brood.visit', 'news.brood.noteClean']));
});

test('the antibiotic is only for a hive with a diagnosis', () => {
  const player = withInBag(forkOf(healthy), { item: 'antibiotic', count: 1 }).walkTo('h2');
  expect(player.game.run(treatHive({ hive: 'h2', with: 'antibiotic' }), 'player')).toMatchObject({
    refusals: [{ key: 'refusal.noPrescription' }],
  });
});

test('a culled frame is gone, and foundation hangs in its place', () => {
  const player = withInBag(infected(forkOf(healthy), 'h1', 'chalkbrood'), { item: 'frames', count: 1 });
  liftWorst(player, 'h1', CellLook.mummy);
  const { frame } = player.see(inspectionView).lifted!;
  const { frames } = forkOf(player.do(cullFrame({}))).see(inspectionView);
  expect(new Set(player.do(frames[frame]!.lift).see(inspectionView).lifted!.face.looks)).toEqual(
    new Set([CellLook.foundation]),
  );
  expect(player.count('frames')).toBe(0);
});
