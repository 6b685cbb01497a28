import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { DAYS_A_MONTH, MONTHS } from '#shared/domain/calendar.ts';
import { CROP_STAGES, CROP_VARIANTS, cropSprite, soilSprite } from '#shared/domain/crop-art.ts';
import { CROP_IDS, CROPS, seedsOf } from '#shared/domain/crops.ts';
import { SOURCE_CODES, SOURCES } from '#shared/domain/plants.ts';
import type { Message } from '#shared/protocol/message.ts';
import { packetOf } from '#simulation/content/seed-packets.ts';

const read = (file: string) => readFileSync(join(import.meta.dirname, '../../assets', file));
const GROWING_MONTHS = MONTHS.slice(0, 6);
const crops = CROP_IDS.map((id) => ({ id, ...CROPS[id] }));

/** What one tile nets if it is sown on the first of a month, picked on time, and sown again for as long as it may be. */
function centsFrom(
  { days, cents, sowIn, lastMonth, yield: count }: (typeof crops)[number],
  month: number,
  until: number,
) {
  const end = Math.min(until, MONTHS.indexOf(lastMonth) + 1) * DAYS_A_MONTH;
  let [day, net] = [month * DAYS_A_MONTH, 0];
  while (sowIn.includes(MONTHS[Math.floor(day / DAYS_A_MONTH)]!) && day + days.ripen < end) {
    day += days.ripen;
    net += count * cents.produce - cents.seed;
    if (days.regrow) return net + Math.floor((end - 1 - day) / days.regrow) * count * cents.produce;
  }
  return net;
}

const endsAfter = (month: number) => GROWING_MONTHS.slice(month).map((_, i) => month + i + 1);

const bestFor = (month: number, until: number) =>
  crops.reduce((best, crop) => (centsFrom(crop, month, until) > centsFrom(best, month, until) ? crop : best));

/** The best that can be done with one tile from a month on, changing crops only as a month begins. */
const bestCents = (month: number): number =>
  Math.max(0, ...endsAfter(month).map((until) => centsFrom(bestFor(month, until), month, until) + bestCents(until)));

describe('the dictionary', () => {
  test.each(crops)('$id ripens in 4 to 12 days, after it flowers, and is sown before its season ends', (crop) => {
    expect(crop.days.ripen).toBeGreaterThanOrEqual(4);
    expect(crop.days.ripen).toBeLessThanOrEqual(12);
    expect(crop.days.flower ?? 0).toBeLessThan(crop.days.ripen);
    expect(crop.days.bloom > 0).toBe(crop.kind !== 'vegetable');
    const season = MONTHS.slice(0, MONTHS.indexOf(crop.lastMonth) + 1);
    expect(season.filter((month) => crop.sowIn.includes(month))).toEqual(crop.sowIn);
  });

  test.each(GROWING_MONTHS)('a vegetable and a forage flower can be sown in %s', (month) => {
    const kinds = crops.filter(({ sowIn }) => sowIn.includes(month)).map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(['vegetable', 'forage']));
  });

  test('the kitchen garden at its best nets $150 to $250 a year', () => {
    expect(28 * bestCents(0)).toBeGreaterThan(150_00);
    expect(28 * bestCents(0)).toBeLessThan(250_00);
  });

  test('which crop pays best depends on when a bed is free, and for how long', () => {
    const winners = GROWING_MONTHS.flatMap((_, month) => endsAfter(month).map((until) => bestFor(month, until).id));
    expect(new Set(winners).size).toBeGreaterThanOrEqual(6);
  });

  test.each(crops.filter(({ kind }) => kind === 'forage'))(
    'a back field of $id costs $25 to $40 to sow',
    ({ cents }) => {
      expect(80 * cents.seed).toBeGreaterThanOrEqual(25_00);
      expect(80 * cents.seed).toBeLessThanOrEqual(40_00);
    },
  );

  test('the codes of the sources run from 0 without a gap, as the comb needs', () => {
    expect(SOURCES.map((source) => SOURCE_CODES[source])).toEqual([...SOURCES.keys()]);
  });

  test('every crop, item, honey and line of a packet has its text', () => {
    const files = globSync('locales/en/*.json', { cwd: join(import.meta.dirname, '../../assets') });
    const texts = new Set(files.flatMap((file) => Object.keys(JSON.parse(read(file).toString()))));
    const keysIn = ({ key, values = {} }: Message): string[] => [
      key,
      ...Object.values(values).flatMap((value) => (typeof value === 'object' ? keysIn(value) : [])),
    ];
    const wanted = crops.flatMap(({ id, source }) => [
      `crop.${id}`,
      `honey.${source}`,
      ...[id, seedsOf(id)].flatMap((item) => [`item.${item}`, `item.${item}.about`]),
      ...packetOf(id).flatMap(keysIn),
    ]);
    expect(wanted.filter((key) => !texts.has(key))).toEqual([]);
  });
});

describe('the sprites', () => {
  const { sprites } = JSON.parse(read('sprites/crops.json').toString());
  const atlas = PNG.sync.read(read('sprites/crops.png'));
  const field = Array.from({ length: 80 }, (_, i) => [35 + (i % 10), 2 + Math.floor(i / 10)] as const);
  function cut(name: string) {
    const { x, y, w, h } = sprites[name];
    const sprite = new PNG({ width: w, height: h });
    PNG.bitblt(atlas, sprite, x, y, w, h, 0, 0);
    return sprite.data;
  }

  test.each(CROP_IDS)('%s looks different at every stage, and a field of it shows every variant', (crop) => {
    const looks = (names: string[]) => new Set(names.map((name) => cut(name).toString('base64'))).size;
    expect(looks(CROP_STAGES.map((stage) => cropSprite(crop, stage, 0, 0)))).toBe(CROP_STAGES.length);
    expect(looks(field.map(([x, y]) => cropSprite(crop, 'ripe', x, y)))).toBe(CROP_VARIANTS);
  });

  test.each(['dry', 'wet'] as const)('%s soil has no gaps inside a patch, and a margin round a lone tile', (layer) => {
    const isSolid = (name: string) => cut(name).every((value, i) => i % 4 !== 3 || value === 255);
    expect(field.every(([x, y]) => isSolid(soilSprite(layer, x, y, () => true)))).toBe(true);
    expect(field.some(([x, y]) => isSolid(soilSprite(layer, x, y, () => false)))).toBe(false);
  });
});
