import { expect, test } from 'vitest';
import { isWalkable, PLACES } from '#shared/maps/index.ts';
import { PLACE_IDS } from '#shared/maps/place.ts';
import { covers, isExit, routeBeside, routeInto, routeTo } from '#shared/maps/route.ts';

const arrivalIn = (place) =>
  PLACES[place].spots[
    Object.values(PLACES)
      .flatMap(({ exits }) => exits)
      .find(({ to }) => to === place).spot
  ];

function expectWalkable(place, from, route) {
  route.forEach((tile, i) => {
    const last = route[i - 1] ?? from;
    expect(Math.max(Math.abs(tile.x - last.x), Math.abs(tile.y - last.y))).toBe(1);
    expect(
      isWalkable(place, tile.x, tile.y) && isWalkable(place, last.x, tile.y) && isWalkable(place, tile.x, last.y),
    ).toBe(true);
    expect(isExit(place, last)).toBe(false);
  });
}

test.each(PLACE_IDS)('in %s, a route that cuts no corner leads beside each fixture and stand', (place) => {
  const from = arrivalIn(place);
  const { fixtures, hiveStands } = PLACES[place];
  for (const area of [...Object.values(fixtures), ...hiveStands.map((stand) => ({ ...stand, w: 1, h: 1 }))]) {
    const route = routeBeside(place, from, area);
    expectWalkable(place, from, route);
    const around = { x: area.x - 1, y: area.y - 1, w: area.w + 2, h: area.h + 2 };
    expect(covers(around, route.at(-1) ?? from)).toBe(true);
  }
});

test.each(PLACE_IDS)('in %s, a route leads onto each exit', (place) => {
  for (const { area } of PLACES[place].exits) {
    const route = routeInto(place, arrivalIn(place), area);
    expectWalkable(place, arrivalIn(place), route);
    expect(covers(area, route.at(-1))).toBe(true);
  }
});

test('a route goes round whoever is in the way, and there is none to where they stand or off the map', () => {
  const { start } = PLACES.home.spots;
  const between = { x: start.x + 1, y: start.y, w: 1, h: 1 };
  const beyond = { x: start.x + 2, y: start.y };
  expect(routeTo('home', start, beyond)).toHaveLength(2);
  expect(routeTo('home', start, beyond, [between])).toHaveLength(4);
  expect(routeTo('home', start, between, [between])).toBeNull();
  expect(routeTo('home', start, { x: -1, y: 0 })).toBeNull();
});
