import { expect, test } from 'vitest';
import { hindsightView, lookBack, suppose } from '#shared/contracts/hindsight.ts';
import { beeDayOf, dateOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { AS_IT_WAS } from '#shared/domain/hindsight.ts';
import { gameDayOf } from '#simulation/features/hindsight/dates.ts';
import { Player } from '../support/player.ts';

test('every bee day falls on the game day whose night runs it', () => {
  for (let day = 0; day < 2 * DAYS_A_YEAR; day++)
    expect([gameDayOf(beeDayOf(day)), gameDayOf(beeDayOf(day + 1) - 1)]).toEqual([day, day]);
});

test('the year before the game has dates too', () => {
  expect(dateOf(gameDayOf(-1))).toEqual({ ...dateOf(DAYS_A_YEAR - 1), year: 0 });
});

test('a living colony cannot be looked into from the yard', () => {
  const { game } = new Player().restTo(1);
  for (const command of [lookBack({ record: 'h1-0', year: 1 }), suppose({ change: AS_IT_WAS })])
    expect(game.run(command, 'player')).toEqual({ ok: false, refusals: [{ key: 'refusal.notNow' }] });
  expect(game.view(hindsightView.id)).toBeNull();
});
