import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SEASONS } from '#shared/domain/calendar.ts';
import { coloursOf } from '#shared/domain/materials.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { isWalkable, PLACES } from '#shared/maps/index.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { terrainAt } from '#shared/maps/terrain.ts';

const places = Object.values(PLACES);
const sheetOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../assets/sprites/${name}.json`, import.meta.url), 'utf8'));
const tilesIn = ({ x, y, w = 1, h = 1 }) =>
  Array.from({ length: w * h }, (_, i) => ({ x: x + (i % w), y: y + Math.floor(i / w) }));
const beside = ({ x, y }) => [
  { x: x + 1, y },
  { x: x - 1, y },
  { x, y: y + 1 },
  { x, y: y - 1 },
];
const nameOf = ({ x, y }) => `${x},${y}`;

/** Every tile that can be walked to without cutting a corner or passing through an exit. */
function walkFrom(map, start) {
  const exits = new Set(map.exits.flatMap(({ area }) => tilesIn(area)).map(nameOf));
  const reached = new Map([[nameOf(start), start]]);
  for (const [name, tile] of reached) {
    if (exits.has(name)) continue;
    for (const next of beside(tile)) {
      if (!reached.has(nameOf(next)) && isWalkable(map.id, next.x, next.y)) reached.set(nameOf(next), next);
    }
  }
  return { reached, exits };
}

describe.each(places)('$id', (map) => {
  const [width, height] = [map.terrain[0].length, map.terrain.length];
  const arrivals = places
    .flatMap(({ exits }) => exits)
    .filter(({ to }) => to === map.id)
    .map(({ spot }) => spot);

  test('is a rectangle of known terrain', () => {
    expect(map.terrain.filter((row) => row.length !== width)).toEqual([]);
    expect(tilesIn({ x: 0, y: 0, w: width, h: height }).filter(({ x, y }) => !terrainAt(map.terrain, x, y))).toEqual(
      [],
    );
  });

  describe.each('start' in map.spots ? [...arrivals, 'start'] : arrivals)('on foot from %s', (spot) => {
    const start = map.spots[spot];
    const { reached, exits } = walkFrom(map, start);
    const isReached = (tile) => reached.has(nameOf(tile));
    const canBeUsed = (area) => tilesIn(area).flatMap(beside).some(isReached);

    test('the first tile is open, and is not an exit', () => {
      expect(isWalkable(map.id, start.x, start.y)).toBe(true);
      expect(exits).not.toContain(nameOf(start));
    });

    test('every fixture, stand and exit is reached', () => {
      expect(Object.entries(map.fixtures).filter(([, area]) => !canBeUsed(area))).toEqual([]);
      expect(map.hiveStands.filter((stand) => !canBeUsed(stand))).toEqual([]);
      expect(map.exits.filter(({ area }) => !tilesIn(area).some(isReached))).toEqual([]);
    });

    test('the edge of the map is met only at an exit', () => {
      const isAtEdge = (tile) => beside(tile).some(({ x, y }) => !terrainAt(map.terrain, x, y));
      expect([...reached.values()].filter((tile) => isAtEdge(tile) && !exits.has(nameOf(tile)))).toEqual([]);
    });
  });

  test('has a sprite for every prop', () => {
    const { sprites } = sheetOf(map.id);
    expect(map.props.filter(({ sprite }) => !(sprite in sprites || `${sprite}/0` in sprites))).toEqual([]);
  });
});

test.each(places.filter(({ indoors }) => !indoors))('$id has ground of its own size in every season', (map) => {
  const { sprites } = sheetOf(map.id);
  for (const name of ['ground', 'ground@spring', 'ground@fall', 'ground@winter']) {
    expect(sprites[name]).toMatchObject({ w: map.terrain[0].length * TILE_PX, h: map.terrain.length * TILE_PX });
  }
});

test.each(['home', 'cedar-bend', 'hives'])('every material of the sheet %s has colours in every season', (name) => {
  for (const season of SEASONS) {
    for (const material of sheetOf(name).materials) {
      expect(coloursOf(material, SEASON_MATERIALS[season]).length).toBeGreaterThan(1);
    }
  }
});

test('hive stands leave room to walk between them', () => {
  const stands = PLACES.home.hiveStands;
  const crowded = stands.filter((a) =>
    stands.some((b) => a !== b && Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < 2),
  );
  expect(crowded).toEqual([]);
});
