import { expect, test } from 'vitest';
import { dancesView, decodeDance } from '#shared/contracts/dances.ts';
import { beeDayOf } from '#shared/domain/calendar.ts';
import { isDearth } from '#simulation/biology/index.ts';
import { decode, eachDancer, openedAt } from '../support/dancing.ts';
import { holding, sown } from '../support/gardening.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';

test('a crop in the home garden gets a round dance', () => {
  const player = sown(new Player().restTo(41), 'back-field', 'buckwheat');
  holding(player.restTo(49).restUntilSunny(), 'hive-tool');
  const dancer = eachDancer(openedAt(player, 11)).find(({ runs }) => runs.length === 0)!;
  const { verdict } = player
    .do(dancer.watch)
    .do(decodeDance({ degrees: 0, ms: 500 }))
    .see(dancesView).watched!;
  expect(verdict).toEqual([{ key: 'dance.miss.round' }]);
  expect(decode(player, dancer)).toMatchObject({ source: 'buckwheat', wild: null });
});

test('nobody dances in a dearth, however fine the day', () => {
  const player = new Player().restTo(112);
  while (!isDearth(1, 'home', beeDayOf(player.restUntilSunny().status.day))) player.rest('tomorrow');
  expect(player.status.day).toBeLessThan(140);
  expect([...eachDancer(openedAt(player, 11))]).toEqual([]);
});

test('nobody dances on a day too cold to fly, whatever is in bloom', () => {
  const fine = new Player().restTo(20).restUntilSunny();
  const cold = edited(fine, ({ weather }) => (weather.days[0].sky = 'cold'));
  expect(eachDancer(openedAt(fine, 11)).next().done).toBe(false);
  expect([...eachDancer(openedAt(cold, 11))]).toEqual([]);
});
