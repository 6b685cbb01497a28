import { beforeAll, describe, expect, test } from 'vitest';
import { annualView } from '#shared/contracts/annual.ts';
import { hindsightView, lastChanceView, lookBack, suppose } from '#shared/contracts/hindsight.ts';
import { postmortemView } from '#shared/contracts/postmortem.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import type { SaveData } from '#shared/protocol/saves.ts';
import { restoreGame } from '#simulation/index.ts';
import { lookBackOn, wonder } from '../support/hindsight.ts';
import { recordsIn } from '../support/history.ts';
import { Player } from '../support/player.ts';
import { atBobs, editedWithBytes, name, noteAll } from '../support/postmortem.ts';
import { alter } from '../support/questing.ts';
import { fillIn, KINDLEMONTH, playedTo, SPRING } from '../support/winter.ts';

/** All of a save but the guide's list of the commands that have ever been given. */
const gameIn = ({ slices }: any) => ({ ...slices, guide: { ...slices.guide, tried: [] } });

describe('from the annual review', () => {
  let kept: SaveData;
  beforeAll(() => {
    kept = playedTo(KINDLEMONTH).use('desk', 'writeAnnual').game.snapshot();
  }, 120_000);
  const atReview = () => new Player(restoreGame(kept));

  test('with nothing changed, the what-if is history', () => {
    const player = lookBackOn(atReview(), 'h1');
    const { lived, deeds } = player.see(hindsightView);
    expect(lived.moments.length).toBeGreaterThan(200);
    expect(deeds.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['takeHoney', 'treat', 'feed']));
    const { instead, outcome } = wonder(player, 'nothing');
    expect(instead).toEqual(lived);
    expect(outcome).toMatchObject([{ key: 'hindsight.outcome.same' }, { values: { when: 'reaping', gap: 0 } }]);
  });

  test('honey left on stays in the hive, and the two lives agree until that day', () => {
    const { was, instead, day, outcome } = wonder(lookBackOn(atReview(), 'h1'), 'takeHoney');
    const parting = was.moments.findIndex((moment) => moment.day === day);
    expect(instead.moments.slice(0, parting)).toEqual(was.moments.slice(0, parting));
    expect(instead.moments[parting]!.storesGrams - was.moments[parting]!.storesGrams).toBeGreaterThan(
      30 * GRAMS_A_POUND,
    );
    expect(instead.moments[parting]!.supers).toBeGreaterThan(was.moments[parting]!.supers);
    expect(outcome[1]).toMatchObject({ key: 'hindsight.outcome.crop', values: { way: 'less' } });
  });

  test('a treatment is tried three weeks sooner, and then moves a week at a time', () => {
    const player = lookBackOn(atReview(), 'h1');
    const first = wonder(player, 'did.treat');
    expect(first.text.values).toMatchObject({ weeks: 3, way: 'sooner', pace: 'bee' });
    expect(player.do(first.sooner!).see(hindsightView).whatIf!.text.values!.weeks).toBe(4);
    expect(player.do(first.later!).see(hindsightView).whatIf!.text.values!.weeks).toBe(2);
    expect(player.do(first.skip!).see(hindsightView).whatIf!.text.key).toBe('hindsight.change.skip');
  });

  test('the game is as it was afterwards, and can be saved meanwhile', () => {
    const player = lookBackOn(atReview(), 'h1');
    wonder(player, 'remedy.syrup');
    const reloaded = new Player(restoreGame(player.game.snapshot()));
    expect(reloaded.see(hindsightView)).toEqual(player.see(hindsightView));
    expect(player.do(player.see(hindsightView).back).activity).toBe('annual');
    expect(gameIn(player.game.snapshot())).toEqual(gameIn(kept));
  });

  test('a living colony’s mites and signs stop three months ago, in every branch, and its bees before winter', () => {
    const player = lookBackOn(atReview(), 'h1');
    const { was, instead } = wonder(player, 'did.treat');
    const { lived, signs } = player.see(hindsightView);
    for (const { moments } of [lived, was, instead]) {
      expect(moments.findLast(({ mites }) => mites !== null)!.day).toBe(KINDLEMONTH - 85);
      expect(moments.at(-1)!.day).toBe(160.5);
    }
    expect(Math.max(...signs.map(({ lastDay }) => lastDay))).toBeLessThan(KINDLEMONTH - 84);
    expect(player.game.view(lastChanceView.id)).toBeNull();
  });

  test('a colony that died unnoticed in the winter is shown as living', () => {
    const player = new Player(1).restTo(KINDLEMONTH).use('desk', 'writeAnnual');
    expect(recordsIn(player.game).find(({ id }) => id.startsWith('h2'))!.diedOn).not.toBeNull();
    expect(player.see(annualView).hives.find(({ hive }) => hive === 'h2')!.lost).toBe(false);
    const { instead, lastDay } = wonder(lookBackOn(player, 'h2'), 'nothing');
    expect([instead.diedDay, player.see(hindsightView).lived.diedDay, lastDay]).toEqual([null, null, 160.5]);
    expect(player.game.view(lastChanceView.id)).toBeNull();
  });

  test('a known loss is shown to its end, mites and all', () => {
    const player = new Player(2).restTo(KINDLEMONTH).use('desk', 'writeAnnual');
    const { lived, headline, deeds } = lookBackOn(player, 'h1').see(hindsightView);
    // It cast an afterswarm, whose virgin opened her own cell. Nobody touched it.
    expect(deeds).toEqual([]);
    expect(lived.moments.at(-1)).toMatchObject({ day: lived.diedDay, bees: 0, mites: expect.any(Number) });
    expect(headline.key).toBe('hindsight.headline.died');
  });

  test('last year’s pages open it in spring, and it then reaches further', () => {
    const player = fillIn(atReview(), 'tree');
    player
      .do(player.see(annualView).sign!)
      .leave()
      .restTo(SPRING + 14);
    const { moments } = lookBackOn(player.use('desk', 'readAnnual'), 'h1').see(hindsightView).lived;
    expect(moments.at(-1)!.day).toBe(SPRING + 14 - 28.5);
    expect(moments.findLast(({ mites }) => mites !== null)!.day).toBe(SPRING + 14 - 84.5);
  });

  test('a damaged record says so when it is asked for, and the review stays open', () => {
    const player = editedWithBytes(atReview(), ({ chronicle }) => {
      for (const { record } of chronicle.kept) record.chapters[0].checkpoint.bytes.fill(255);
    });
    const outcome = player.game.run(player.see(annualView).hives[0]!.lookBack[0]!.command, 'player');
    expect(JSON.stringify(outcome)).toContain('hindsight.refusal.damaged');
    expect(player.activity).toBe('annual');
  });

  test('refusals give their reason', () => {
    const reasonFor = (player: Player, command) => player.game.run(command, 'player').refusals.map(({ key }) => key);
    const forgotten = alter(atReview(), ({ chronicle }) => Object.assign(chronicle, { kept: [], evenings: {} }));
    expect(forgotten.see(annualView).hives[0]!.lookBack[0]!.refusals).toEqual([{ key: 'hindsight.refusal.gone' }]);
    const player = atReview();
    expect(reasonFor(player, lookBack({ record: 'h1-0', year: 2 }))).toEqual(['hindsight.refusal.short']);
    expect(reasonFor(player, lookBack({ record: 'bob-heavy', year: 1 }))).toEqual(['hindsight.refusal.gone']);
    const lastWeek = suppose({ change: { kind: 'add', remedy: 'oxalic', day: 301 } });
    expect(reasonFor(lookBackOn(player, 'h1'), lastWeek)).toEqual(['hindsight.refusal.change']);
  });
});

test('a post-mortem leads to the truth, to the last chance, and back', () => {
  const player = name(noteAll(atBobs(0)), 'mites');
  const before = gameIn(player.game.snapshot());
  const { lived, headline, signs, back } = player.do(player.see(postmortemView).verdict!.hindsight!).see(hindsightView);
  expect(headline.key).toBe('cause.mites.about');
  expect(signs.find(({ sign }) => sign === 'manyMites')!.day).toBeLessThan(lived.diedDay!);
  expect(wonder(player, 'nothing').instead).toEqual(lived);

  const { week, text } = player.see(lastChanceView);
  expect(text).toMatchObject({ key: 'hindsight.chance.week', values: { day: Math.floor(week!.day), barely: 'true' } });
  const saved = player.do(week!.watch).see(hindsightView).whatIf!;
  expect(saved).toMatchObject({ tone: 'better', was: { diedDay: lived.diedDay }, instead: { diedDay: null } });
  expect(saved.outcome[0]).toMatchObject({ key: 'hindsight.outcome.lives', values: { when: 'spring' } });
  expect(player.do(saved.later!).see(hindsightView).whatIf!.tone).not.toBe('better');

  expect(player.do(back).activity).toBe('postmortem');
  expect(gameIn(player.game.snapshot())).toEqual(before);
});
