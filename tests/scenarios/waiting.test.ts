import { expect, test } from 'vitest';
import { waitingView, waitUntil } from '#shared/contracts/waiting.ts';
import { isMeetingDay } from '#simulation/content/club.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';

const awaited = (player: Player, key: string) =>
  player.see(waitingView).awaited.find(({ offer }) => offer.label.key === key);

test('waiting moves the clock on, gives no energy, and never goes back', () => {
  const player = edited(new Player(), ({ energy }) => (energy.left = 40));
  player.do(awaited(player, 'wait.warm')!.offer);
  expect(player.status).toMatchObject({ day: 0, minute: 600, energy: 40 });
  expect(awaited(player, 'wait.warm')).toBeUndefined();
  expect(player.see(waitingView).hours.map(({ cost }) => cost.minutes! / 60)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
  ]);
  expect(player.game.run(waitUntil({ minute: 540 }), 'player')).toMatchObject({ refusals: [{ key: 'wait.past' }] });
});

test('the club can be waited for on its own day only', () => {
  expect(awaited(new Player(), 'wait.club')).toBeUndefined();
  const day = Array.from({ length: 28 }).findIndex((_, one) => isMeetingDay(one));
  const player = edited(new Player(), ({ clock }) => (clock.day = day));
  expect(player.do(awaited(player, 'wait.club')!.offer).status.minute).toBe(17 * 60);
});
