import { expect, test } from 'vitest';
import { waitingView, waitUntil } from '#shared/contracts/waiting.ts';
import { movingView } from '#shared/contracts/yards.ts';
import { isMeetingDay } from '#simulation/content/club.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';
import { withTwoYards } from '../support/yard-saves.ts';

const awaited = (player: Player, key: string) =>
  player.see(waitingView).awaited.find(({ offer }) => offer.label.key === key);

test('waiting moves the clock on, gives no energy, and never goes back', () => {
  const player = edited(new Player(), ({ energy }) => (energy.left = 40));
  player.do(awaited(player, 'wait.warm')!.offer);
  expect(player.status).toMatchObject({ day: 0, minute: 600, energy: 40 });
  expect(awaited(player, 'wait.warm')).toBeUndefined();
  expect(player.see(waitingView).hours.map(({ offer }) => offer.cost.minutes! / 60)).toEqual([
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

test('a door that is barred at every hour is not waited for', () => {
  const opening = new Player().see(waitingView).awaited.filter(({ offer }) => offer.label.key === 'wait.opens');
  const places = opening.map(({ offer }) => offer.label.values!['place']);
  expect(places).toContainEqual({ key: 'world.place.grange-hall' });
  expect(places).not.toContainEqual({ key: 'world.place.library' });
});

test('once the foragers are home, Bob is willing to move hives', () => {
  const bobSaysAfter = (key: string) => {
    const player = withTwoYards().restUntilSunny().travelTo('home');
    return JSON.stringify(player.do(awaited(player, key)!.offer).use('truck', 'openTruck').see(movingView));
  };
  expect(bobSaysAfter('wait.warm')).not.toContain('yards.before.safe');
  expect(bobSaysAfter('wait.foragers')).toContain('yards.before.safe');
});
