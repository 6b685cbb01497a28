import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf, tileAt } from '#renderer/world/geometry.ts';
import { slide } from '#renderer/world/walking/collide.ts';
import { newKeeper } from '#renderer/world/walking/keeper.ts';
import { walk } from '#renderer/world/walking/walk.ts';
import { isWalkable, PLACES } from '#shared/maps/index.ts';
import { PLACE_IDS } from '#shared/maps/place.ts';
import { routeTo } from '#shared/maps/route.ts';

const STILL = { x: 0, y: 0, running: false };
const place = fc.constantFrom(...PLACE_IDS);
const frameSeconds = fc.constantFrom(1 / 144, 1 / 60, 1 / 12, 0.25);
const push = fc.record({ x: fc.constantFrom(-1, 0, 1), y: fc.constantFrom(-1, 0, 1), running: fc.boolean() });

const spotsOf = (id) => Object.values(PLACES[id].spots);
const standingAt = (tile) => ({ ...newKeeper(), ...centreOf(tile) });
const stepsApart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

test('a shut door stops the keeper on its step', () => {
  const { to, area } = PLACES['cedar-bend'].exits.find((exit) => exit.to === 'diner');
  const keeper = standingAt({ x: area.x, y: area.y + 1 });
  const shutDoors = [{ to, area, reason: { key: 'refusal.shut' } }];
  expect(walk(keeper, { place: 'cedar-bend', things: [], shutDoors }, { ...STILL, y: -1 }, 1)).toEqual([]);
  expect(keeper).toMatchObject({ leavingBy: null, knockingAt: 'diner' });
});

test('however slow the frames, each step is to a walkable neighbour, and none is left out', async () => {
  const pushes = fc.array(fc.tuple(push, fc.integer({ min: 1, max: 20 })), { minLength: 10, maxLength: 20 });
  await fc.assert(
    fc.property(place, fc.nat(), frameSeconds, pushes, (id, spot, seconds, held) => {
      let last = spotsOf(id)[spot % spotsOf(id).length];
      const keeper = standingAt(last);
      for (const [direction, frames] of held) {
        for (let frame = 0; frame < frames; frame++) {
          for (const tile of walk(keeper, { place: id, things: [], shutDoors: [] }, direction, seconds)) {
            expect(stepsApart(tile, last)).toBe(1);
            expect(isWalkable(id, tile.x, tile.y)).toBe(true);
            last = tile;
          }
        }
      }
      expect(stepsApart(tileAt(keeper), last)).toBe(keeper.leavingBy ? 1 : 0);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('an errand ends on its last tile, from any spot to any other, at any frame rate', async () => {
  await fc.assert(
    fc.property(place, fc.nat(), fc.nat(), frameSeconds, (id, a, b, seconds) => {
      const [from, to] = [a, b].map((n) => spotsOf(id)[n % spotsOf(id).length]);
      const route = routeTo(id, from, to);
      fc.pre(route !== null);
      const keeper = { ...standingAt(from), errand: { route, running: true } };
      for (let time = 0; time < 30 && keeper.errand?.route.length; time += seconds) {
        walk(keeper, { place: id, things: [], shutDoors: [] }, STILL, seconds);
      }
      expect(tileAt(keeper)).toEqual(to);
      expect(keeper.errand.route).toEqual([]);
    }),
    { seed: 2, numRuns: 80 },
  );
});

test('a person is in the way', () => {
  const { start } = PLACES.home.spots;
  const bob = { area: { x: start.x + 1, y: start.y, w: 1, h: 1 }, look: { kind: 'person' } };
  const east = { ...STILL, x: 1 };
  expect(walk(standingAt(start), { place: 'home', things: [], shutDoors: [] }, east, 0.25)).toEqual([
    { ...start, x: start.x + 1 },
  ]);
  expect(walk(standingAt(start), { place: 'home', things: [bob], shutDoors: [] }, east, 0.25)).toEqual([]);
});

test('walking aslant into a wall slides along it', () => {
  expect(slide({ x: 21, y: 16 }, 1, 1, ({ x }) => x < 1)).toEqual({ x: 21, y: 17 });
});

test('clipping a corner steers round it, and meeting a wall squarely does not', () => {
  const post = ({ x, y }) => x !== 1 || y !== 0;
  expect(slide({ x: 21, y: 34 }, 2, 0, post)).toEqual({ x: 21, y: 36 });
  expect(slide({ x: 21, y: 16 }, 2, 0, post)).toEqual({ x: 21, y: 16 });
});
