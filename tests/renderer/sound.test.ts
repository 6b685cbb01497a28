import { expect, test } from 'vitest';
import { COMMAND_CUES } from '#renderer/audio/cue-table.ts';
import { inEarshot } from '#renderer/audio/earshot.ts';
import { stepOn } from '#renderer/audio/footing.ts';
import { gainOf } from '#renderer/audio/loudness.ts';
import { soundscapeOf, type Surroundings } from '#renderer/audio/soundscape.ts';
import { t } from '#renderer/text/index.ts';
import type { Hum } from '#shared/contracts/hum.ts';
import { MONTHS, type Month } from '#shared/domain/calendar.ts';
import type { Weather } from '#shared/domain/weather.ts';
import { PLACES } from '#shared/maps/index.ts';
import { ALL_PLACE_IDS } from '#shared/maps/place.ts';
import { tilesOf } from '#shared/maps/terrain.ts';
import { message } from '#shared/protocol/message.ts';

const FINE: Weather = { sky: 'sunny', highC: 29, lowC: 17, rainMm: 0, windMs: 2 };
const WET: Weather = { ...FINE, sky: 'rainy', rainMm: 12 };
const FROZEN: Weather = { ...FINE, sky: 'cold', highC: -4, lowC: -14 };

const at = (month: Month, hour: number, rest: Partial<Surroundings> = {}) =>
  soundscapeOf({
    place: 'home',
    tile: { x: 30, y: 2 },
    day: MONTHS.indexOf(month) * 28,
    minute: hour * 60,
    weather: FINE,
    market: false,
    ...rest,
  });
const voices = (...when: Parameters<typeof at>) =>
  Object.keys({ ...at(...when).beds, ...at(...when).calls }).toSorted();

test('a volume is silent at 0 and whole at 100, and equal steps are equal decibels', () => {
  expect([gainOf(0), gainOf(100)]).toEqual([0, 1]);
  expect(gainOf(40) / gainOf(20)).toBeCloseTo(gainOf(100) / gainOf(80));
  for (let percent = 1; percent <= 100; percent++) expect(gainOf(percent)).toBeGreaterThan(gainOf(percent - 1));
});

test('each season and hour has its own voices', () => {
  expect(voices('quickening', 7)).toEqual(expect.arrayContaining(['robin', 'cardinal', 'redwing', 'dove']));
  expect(voices('quickening', 23)).toEqual(['breeze', 'owl', 'peepers']);
  expect(voices('highSun', 23)).toEqual(['breeze', 'crickets', 'owl']);
  expect(voices('deepcold', 12, { weather: FROZEN })).toEqual(['breeze', 'cardinal', 'chickadee', 'crow', 'geese']);
  expect(MONTHS.filter((month) => at(month, 15).calls.cicada)).toEqual(['highSun', 'fullEarth']);
  expect(at('greening', 6.5).calls.robin).toBeGreaterThan(2 * at('greening', 14).calls.robin!);
  expect(voices('quickening', 23, { weather: FROZEN })).not.toContain('peepers');
});

test('rain hushes the birds and is heard on the roof, and snow is not', () => {
  expect(at('greening', 8, { weather: WET }).calls.robin).toBeLessThan(at('greening', 8).calls.robin! / 5);
  expect(voices('greening', 8, { weather: WET })).toContain('rain');
  expect(voices('greening', 8, { weather: WET, place: 'farmhouse' })).toEqual(['breeze', 'clock', 'roof', 'stove']);
  expect(voices('deepcold', 8, { weather: { ...FROZEN, sky: 'rainy', rainMm: 9 }, place: 'shed' })).toEqual(['breeze']);
  expect(voices('reaping', 8, { weather: { ...FINE, sky: 'windy' } })).toContain('wind');
});

test('places differ, and none is ever dead silent or too loud', () => {
  const creek = (tile) => at('greening', 9, { place: 'timber-creek', tile }).beds.creek!;
  expect(creek(tilesOf(PLACES['timber-creek'].terrain, 'water')[0])).toBeGreaterThan(3 * creek({ x: 99, y: 99 }));
  expect(voices('greening', 9, { place: 'cedar-bend' })).not.toContain('murmur');
  expect(voices('greening', 9, { place: 'cedar-bend', market: true })).toEqual(
    expect.arrayContaining(['murmur', 'town']),
  );
  expect(at('greening', 12, { place: 'diner' }).beds.murmur).toBeGreaterThan(
    at('greening', 15, { place: 'diner' }).beds.murmur!,
  );
  const loudest = ALL_PLACE_IDS.flatMap((place) =>
    MONTHS.flatMap((month) => [6, 14, 25].map((hour) => Math.max(...Object.values(at(month, hour, { place }).beds)))),
  );
  expect(Math.min(...loudest)).toBeGreaterThan(0.1);
  expect(Math.max(...loudest)).toBeLessThanOrEqual(1);
});

test('a step sounds of the ground and what lies on it', () => {
  const lawn = tilesOf(PLACES.home.terrain, 'lawn')[0]!;
  const step = (snowCm: number, weather: Weather, map = PLACES.home, tile = lawn) =>
    stepOn(map, tile, { snowCm, weather });
  expect([step(0, FINE), step(0, WET), step(8, FROZEN)]).toEqual(['stepGrass', 'stepWet', 'stepSnow']);
  expect(step(8, FROZEN, PLACES.farmhouse)).toBe('stepWood');
  const town = PLACES['cedar-bend'];
  expect(step(0, FINE, town, tilesOf(town.terrain, 'sidewalk')[0])).toBe('stepStone');
});

test('every command that has a sound exists, and has only one', () => {
  const sources = Object.values(
    import.meta.glob<string>('../../shared/contracts/*.ts', { eager: true, query: '?raw', import: 'default' }),
  );
  const known = sources.flatMap((source) => Array.from(source.matchAll(/defineCommand\(\s*'(.+?)'/g), ([, id]) => id));
  const ids = Object.values(COMMAND_CUES).flatMap((some) => some.split(' '));
  expect(ids.filter((id) => !known.includes(id))).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
});

const CONTENT: Hum = { size: 2, clustered: false, roaring: false, cross: false, smoke: 'none' };
const hive = (x: number, hum: Hum) => ({
  id: `h${x}`,
  name: message('hive.name', { number: x }),
  tile: { x, y: 0 },
  hum,
});

test('any two hums that sound different are captioned differently', () => {
  const flags = [false, true];
  const hums = ([1, 2, 3, 4] as const).flatMap((size) =>
    flags.flatMap((roaring) => [
      { ...CONTENT, size, roaring, clustered: true },
      ...flags.flatMap((cross) =>
        (['none', 'calmed', 'tooMuch'] as const).map((smoke) => ({ ...CONTENT, size, roaring, cross, smoke })),
      ),
    ]),
  );
  const heard = hums.map((hum) => inEarshot({ ear: 'beside', hives: [hive(1, hum)] }, undefined)[0]!);
  expect(new Set(heard.map(({ tone }) => JSON.stringify(tone))).size).toBe(hums.length);
  expect(new Set(heard.map(({ words }) => t(words))).size).toBe(hums.length);
});

test('a roar is heard past a row of contented hives', () => {
  const hives = [...[1, 2, 3, 4, 5].map((x) => hive(x, CONTENT)), hive(6, { ...CONTENT, roaring: true })];
  const heard = inEarshot({ ear: 'yard', hives }, { tile: { x: 0, y: 0 }, things: [] });
  expect(heard.map(({ id }) => id)).toEqual(['h1', 'h6', 'h2', 'h3']);
});
