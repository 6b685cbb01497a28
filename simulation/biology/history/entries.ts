// One bee day as it is kept on a page: its row, what came from outside, the keeper's deeds, and the edits.
import { z } from 'zod';
import { LIFE_DEEDS, LIFE_SIGNS, type LifeDeed, type LifeRow } from '#shared/domain/history.ts';
import { SOURCE_CODES, SOURCES } from '#shared/domain/plants.ts';
import { SKIES } from '#shared/domain/weather.ts';
import type { DayInputs } from '../outdoors/inputs.ts';
import { SITES, type Site } from '../outdoors/sites.ts';
import { congregationAt } from '../queens/mating.ts';
import { traitsSchema } from '../queens/traits.ts';
import type { Act } from './deeds.ts';
import { encode } from './packing.ts';
import { bytesSchema } from './record.ts';

export interface Entry {
  row: LifeRow;
  site: Site;
  inputs: DayInputs;
  deeds: LifeDeed[];
  /** Packed edits: what was done before the bees began the day, and what befell the yard after it. */
  morning: Uint8Array | null;
  evening: Uint8Array | null;
}

const count = z.int().min(0).max(1e9);
const boxes = z.int().min(0).max(100);
const amount = z.number().min(0).max(1000);
const degrees = z.number().min(-80).max(80);
const oneOf = <Value>(list: readonly Value[]) =>
  z
    .int()
    .min(0)
    .max(list.length - 1)
    .transform((code) => list[code]!);

export const actSchema = z.object({
  kind: z.enum(LIFE_DEEDS),
  what: z.string().max(40).exactOptional(),
  amount: count.exactOptional(),
});

const entrySchema = z.tuple([
  z.tuple([z.boolean(), count, count, count, count, count, count, boxes, boxes]),
  oneOf(SITES),
  z.tuple([oneOf(SKIES), degrees, degrees, amount, amount]),
  z.tuple([amount, amount, z.number().min(0).max(1e6), z.boolean(), z.number().min(0).max(2)]),
  z.array(z.tuple([oneOf(SOURCES), amount, amount, z.number().min(0).max(100)])).max(200),
  z.object({ site: z.enum(SITES), traits: traitsSchema, kept: z.number().min(0).max(1) }).nullable(),
  z.array(actSchema).max(60),
  bytesSchema.nullable(),
  bytesSchema.nullable(),
]);

/** The congregation is kept only on days when a virgin might fly to it. */
export function encodeEntry(entry: Omit<Entry, 'deeds'>, acts: readonly Act[], withDrones: boolean): Uint8Array {
  const { row, site, inputs } = entry;
  const { weather } = inputs;
  const signs = row.signs.reduce((bits, sign) => bits | (1 << LIFE_SIGNS.indexOf(sign)), 0);
  return encode([
    [row.alive, row.workers, row.brood, row.storesGrams, row.mites, row.mitesRiding, signs, row.deeps, row.supers],
    SITES.indexOf(site),
    [SKIES.indexOf(weather.sky), weather.highC, weather.lowC, weather.rainMm, weather.windMs],
    [inputs.windMs, inputs.nearness, inputs.driftingMites, inputs.shutIn ?? false, inputs.miteVigour],
    inputs.forage.map(({ source, nectar, pollen, sugarPercent }) => [
      SOURCE_CODES[source],
      nectar,
      pollen,
      sugarPercent,
    ]),
    withDrones ? inputs.drones() : null,
    acts,
    entry.morning,
    entry.evening,
  ]);
}

/** Throws on anything that `encodeEntry` could not have made. */
export function parseEntry(value: unknown, day: number): Entry {
  const [row, site, weather, outside, forage, drones, acts, morning, evening] = entrySchema.parse(value);
  const [alive, workers, brood, storesGrams, mites, mitesRiding, bits, deeps, supers] = row;
  const [windMs, nearness, driftingMites, shutIn, miteVigour] = outside;
  const signs = LIFE_SIGNS.filter((_, bit) => (bits >> bit) & 1);
  return {
    row: { day, alive, workers, brood, storesGrams, mites, mitesRiding, deeps, supers, signs },
    site,
    inputs: {
      beeDay: day,
      weather: { sky: weather[0], highC: weather[1], lowC: weather[2], rainMm: weather[3], windMs: weather[4] },
      windMs,
      nearness,
      driftingMites,
      shutIn,
      miteVigour,
      forage: forage.map(([source, nectar, pollen, sugarPercent]) => ({ source, nectar, pollen, sugarPercent })),
      drones: () => drones ?? congregationAt(site, []),
    },
    deeds: acts.map((act) => ({ day, ...act })),
    morning,
    evening,
  };
}
