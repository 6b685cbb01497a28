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

test('only pollen foragers dance in a dearth', () => {
  const player = new Player().restTo(112);
  while (!isDearth(1, 'home', beeDayOf(player.restUntilSunny().status.day))) player.rest('tomorrow');
  expect(player.status.day).toBeLessThan(140);
  const dancers = [...eachDancer(openedAt(player, 11))];
  expect(dancers.length).toBeGreaterThan(0);
  expect(dancers.filter(({ pollen }) => pollen === null)).toEqual([]);
});

test('nobody dances on a day too cold to fly, whatever is in bloom', () => {
  const fine = new Player().restTo(20).restUntilSunny();
  const cold = edited(fine, ({ weather }) => (weather.days[0].sky = 'cold'));
  expect(eachDancer(openedAt(fine, 11)).next().done).toBe(false);
  expect([...eachDancer(openedAt(cold, 11))]).toEqual([]);
});

test('a dancer is pointed out once a day, until one has been read', () => {
  const player = new Player().restTo(20).restUntilSunny();
  const told = () => player.events.filter((event) => JSON.stringify(event).includes('dance.pointedOut')).length;
  openedAt(player, 11);
  expect(told()).toBe(0);
  expect([...eachDancer(player)].length).toBeGreaterThan(3);
  expect(told()).toBe(1);
  decode(player, eachDancer(player).next().value!);
  openedAt(
    player
      .leave()
      .restTo(player.status.day + 1)
      .restUntilSunny(),
    11,
  );
  expect(eachDancer(player).next().done).toBe(false);
  expect(told()).toBe(1);
});
