import { describe, expect, test } from 'vitest';
import { annualView, intentsView, openAnnual, toggleGoal, writeGoal } from '#shared/contracts/annual.ts';
import { logView } from '#shared/contracts/knowledge.ts';
import { springView } from '#shared/contracts/planning.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { inspect } from '../support/kept-books.ts';
import { Player } from '../support/player.ts';
import { talkTo } from '../support/questing.ts';
import { fillIn, KINDLEMONTH, signYear, SPRING, wakeOn, skipTo } from '../support/winter.ts';

const atTheDesk = (player = new Player()) => skipTo(player, KINDLEMONTH).use('desk', 'writeAnnual');
const refusalOf = (player: Player, command: Command) => {
  const outcome = player.game.run(command, 'player');
  return outcome.ok ? null : outcome.refusals[0]!.key;
};
const xpFrom = (player: Player, act: () => unknown) => {
  const before = player.status.xp;
  act();
  return player.status.xp - before;
};

describe('writing up the year', () => {
  test('waits for Kindlemonth', () => {
    const player = skipTo(new Player(), KINDLEMONTH - 1).walkTo('desk');
    expect(refusalOf(player, openAnnual({}))).toBe('annual.refusal.tooSoon');
    expect(player.rest('tomorrow').news.map(({ text }) => text.key)).toContain('annual.news.laidOut');
    expect(player.walkTo('desk').thing('desk').offers[0]!.label.key).toBe('offer.writeAnnual');
  });

  test('is signed only when every page is filled, pays 70 XP once, and cannot be changed afterwards', () => {
    const player = atTheDesk();
    expect(player.see(annualView).sign!.refusals).toEqual([{ key: 'annual.refusal.noBest' }]);
    expect(fillIn(player).see(annualView).sign!.refusals).toEqual([{ key: 'annual.refusal.noGoal' }]);
    const { sign } = fillIn(player, 'tree').see(annualView);
    expect(xpFrom(player, () => player.do(sign!))).toBe(70 + 3);
    expect(player.see(logView).found).toContain('year-in-review');
    expect(refusalOf(player, sign!.command)).toBe('annual.refusal.signed');
    expect(refusalOf(player, toggleGoal({ goal: 'beds' }))).toBe('annual.refusal.signed');
  });

  test('takes three goals, of which one may be 80 letters of the player’s own', () => {
    const player = fillIn(atTheDesk(), 'tree', 'beds');
    expect(refusalOf(player, writeGoal({ words: 'x'.repeat(81) }))).toBe('annual.refusal.tooLong');
    expect(player.do(writeGoal({ words: ' <b>{bees}</b>\n' })).see(annualView).ownGoal.words).toBe('<b>{bees}</b>');
    expect(refusalOf(player, toggleGoal({ goal: 'swarm' }))).toBe('annual.refusal.enoughGoals');
    expect(refusalOf(player.do(writeGoal({ words: ' ' })), toggleGoal({ goal: 'swarm' }))).toBeNull();
  });
});

test('the new year’s first morning sums up the old one, though the journal was never opened', () => {
  const player = skipTo(new Player(), SPRING - 1);
  expect(player.rest('tomorrow').news.map(({ text }) => text)).toContainEqual({
    key: 'annual.news.yearInSum',
    values: { year: 1, honeyGrams: 0, incomeCents: 0, costCents: 0 },
  });
});

describe('in spring', () => {
  test('Bob begins with the lesson, goes on to the best colony and the goals, and says so only once', () => {
    const player = new Player();
    talkTo(player, 'bob');
    const { lessons } = atTheDesk(player).see(annualView);
    fillIn(player, 'tree').do(lessons[2]!.choose!).do(player.see(annualView).sign!).leave();
    wakeOn(player, SPRING);
    expect(talkTo(player, 'bob')).toEqual([
      ...[1, 2, 3].map((page) => `annual.bob.${lessons[2]!.id}.${page}`),
      'annual.bob.bestLight.1',
      'annual.bob.goals.1',
    ]);
    expect(talkTo(player, 'bob').join()).not.toContain('annual');
    expect(player.travelTo('home').see(springView).stakes).toMatchObject([{ sprite: 'best-colony' }]);
  });

  test.each([
    [SPRING, 10],
    [SPRING + 83, 10],
    [SPRING + 84, 0],
  ])('a goal met on day %i earns %i XP more than the deed alone', (day, xp) => {
    const install = (goal: 'colony' | 'tree') => {
      const player = new Player().use('porch-package', 'pickUp');
      skipTo(signYear(skipTo(player, KINDLEMONTH), goal), day);
      return xpFrom(player, () => player.use('h2', 'install'));
    };
    expect(install('colony') - install('tree')).toBe(xp);
  });

  test('goals are in the corner through Greening, and the player ticks their own, once', () => {
    const player = fillIn(atTheDesk()).do(writeGoal({ words: 'Paint the shed' }));
    expect(player.do(player.see(annualView).sign!).see(annualView).ownGoal.tick).toBeNull();
    expect(player.leave().see(intentsView)).toEqual([]);
    expect(skipTo(player, SPRING + 55).see(intentsView)).toMatchObject([{ done: false }]);
    expect(skipTo(player, SPRING + 56).see(intentsView)).toEqual([]);
    const { tick } = player.use('desk', 'readAnnual').see(annualView).ownGoal;
    expect(xpFrom(player, () => player.do(tick!))).toBe(10);
    expect(refusalOf(player, tick!.command)).toBe('annual.refusal.notSpring');
  });

  test('the next year starts from nothing, and the last can still be read', () => {
    const player = signYear(skipTo(inspect(new Player(), 'h1'), KINDLEMONTH), 'tree');
    const second = skipTo(wakeOn(player, SPRING), SPRING + KINDLEMONTH)
      .use('desk', 'writeAnnual')
      .see(annualView);
    expect([second.year, second.hives[0]!.inspections]).toEqual([2, 0]);
    expect(second.lessons.find(({ id }) => id === 'lookMore')!.because.values).toEqual({ inspected: 0 });
    expect(player.do(second.earlier).see(annualView)).toMatchObject({
      year: 1,
      sign: null,
      hives: [{ inspections: 1 }],
    });
  });
});
