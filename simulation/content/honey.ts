import { z } from 'zod';
import type { Month } from '#shared/domain/calendar.ts';
import { tintOfParts, type HoneyLabel } from '#shared/domain/honey.ts';
import type { HoneyGrade } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import {
  FLAVOURS,
  SOURCE_COLOURS,
  SOURCE_FLAVOURS,
  SOURCES,
  type Flavour,
  type Source,
} from '#shared/domain/plants.ts';
import { SITES, type Site } from '#shared/domain/yards.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { honeyIn, type Frame } from '../biology/index.ts';

export const JAR_GRAMS = 454;

/** What a honey is made of, whatever the amount. */
export const blendSchema = z.object({
  moisturePercent: z.number().min(0).max(100),
  shares: z.partialRecord(z.enum(SOURCES), z.number().min(0).max(1.001)),
  /** The share that went through Bob's extractor. Honey that the player did not extract has none, not even 0. */
  spunOutdoors: z.number().min(0).max(1.001).optional(),
  /** The share from each out-yard. The rest is from home. */
  yards: z.partialRecord(z.enum(SITES), z.number().min(0).max(1.001)).optional(),
});
export type Blend = z.infer<typeof blendSchema>;

/** One drawing-off: its number, its day, and where the hives stood. */
export const batchSchema = z.object({
  batch: z.int(),
  day: z.int().min(0),
  site: z.enum([...SITES, 'several']).default('home'),
  blend: blendSchema,
});
export type Batch = z.infer<typeof batchSchema>;

/** The wild flowers that can fill a super's frame by themselves at home, and when. */
export const WILD_VARIETALS: readonly (readonly [Source, Month])[] = [
  ['whiteClover', 'wideClover'],
  ['goldenrod', 'fullEarth'],
];

const OUT_YARDS = SITES.filter((site) => site !== 'home');
const ONE_YARD = 0.85;

const shareOf = (blend: Blend, source: Source): number => blend.shares[source] ?? 0;

export function mix(parts: readonly { grams: number; blend: Blend }[]): Blend {
  const grams = sumOf(parts, (part) => part.grams);
  const mean = (of: (blend: Blend) => number): number => sumOf(parts, (part) => part.grams * of(part.blend)) / grams;
  const shares = SOURCES.map((source) => [source, mean((blend) => shareOf(blend, source))] as const);
  return {
    moisturePercent: mean((blend) => blend.moisturePercent),
    shares: Object.fromEntries(shares.filter(([, share]) => share > 0)),
    ...(parts.some(({ blend }) => blend.spunOutdoors !== undefined) && {
      spunOutdoors: mean((blend) => blend.spunOutdoors ?? 0),
    }),
    ...(parts.some(({ blend }) => blend.yards) && {
      yards: Object.fromEntries(OUT_YARDS.map((site) => [site, mean((blend) => blend.yards?.[site] ?? 0)])),
    }),
  };
}

/** A label names a yard only if nearly all of the honey came from it. */
export function yardOf({ yards = {} }: Blend): Batch['site'] {
  const from = (site: Site): number => yards[site] ?? 0;
  const fromHome = 1 - sumOf(OUT_YARDS, from);
  return fromHome >= ONE_YARD ? 'home' : (OUT_YARDS.find((site) => from(site) >= ONE_YARD) ?? 'several');
}

/** A refractometer reads to a tenth, and the grade follows the reading so that the two never disagree. */
export function measure(blend: Blend): { moisturePercent: number; grade: HoneyGrade } {
  const moisturePercent = Math.round(blend.moisturePercent * 10) / 10;
  const grade =
    moisturePercent < 17
      ? 'premium'
      : moisturePercent <= 18.6
        ? 'standard'
        : moisturePercent <= 20.5
          ? 'economy'
          : 'fermented';
  return { moisturePercent, grade };
}

/** The points of water that honey takes up in Bob's extractor, out by the shed. */
export const SHED_MOISTURE = 0.4;

export const isRunny = (blend: Blend): boolean => ['economy', 'fermented'].includes(measure(blend).grade);

/** The flowers of the honey in some frames, or null if they hold none. Its moisture is as it stands in the comb. */
export function blendIn(frames: readonly Frame[]): Blend | null {
  const parts = frames
    .map((frame) => honeyIn(frame))
    .filter(({ grams }) => grams > 0)
    .map(({ grams, waterGrams, gramsBySource }) => ({
      grams,
      blend: {
        moisturePercent: (100 * waterGrams) / grams,
        shares: Object.fromEntries(Object.entries(gramsBySource).map(([source, part]) => [source, part / grams])),
      },
    }));
  return parts.length > 0 ? mix(parts) : null;
}

/** How dark it is, from 0 (water white) to 4 (nearly black). */
export const colourOf = (blend: Blend): number =>
  sumOf(SOURCES, (source) => shareOf(blend, source) * SOURCE_COLOURS[source].honey);

/** The colour that it is drawn in. */
export const tintOf = (blend: Blend): number => tintOfParts(SOURCES.map((source) => [source, shareOf(blend, source)]));

export function flavourSharesOf(blend: Blend): Record<Flavour, number> {
  const shares = { mild: 0, floral: 0, fruity: 0, herbal: 0, malty: 0, bold: 0 };
  for (const source of SOURCES) shares[SOURCE_FLAVOURS[source]] += shareOf(blend, source);
  return shares;
}

export function flavourOf(blend: Blend): Flavour {
  const shares = flavourSharesOf(blend);
  return FLAVOURS.reduce((chief, flavour) => (shares[flavour] > shares[chief] ? flavour : chief));
}

/** Stored syrup is not honey, and a batch with over a tenth of it can only be fed back. */
export const isSyrupy = (blend: Blend): boolean => shareOf(blend, 'syrup') > 0.1;

export const varietalOf = (blend: Blend): Source | undefined =>
  SOURCES.find((source) => source !== 'wildflower' && source !== 'syrup' && shareOf(blend, source) >= 0.7);

/** What it goes by: its one flower, or else wildflower or syrup. */
export const kindOf = (blend: Blend): Source => (isSyrupy(blend) ? 'syrup' : (varietalOf(blend) ?? 'wildflower'));

export const nameOf = (blend: Blend): Message => message(`honey.${kindOf(blend)}`);

const FLOWERS_NAMED = 3;

/** Percentages are rounded down, so that a honey just short of a varietal never reads 70. */
const flowersOf = (blend: Blend): HoneyLabel['flowers'] =>
  SOURCES.toSorted((a, b) => shareOf(blend, b) - shareOf(blend, a))
    .slice(0, FLOWERS_NAMED)
    .map((source) => ({ source, percent: Math.floor(100 * shareOf(blend, source) + 1e-9) }))
    .filter(({ percent }) => percent > 0);

/** What holding comb up to the light tells of the honey in it. */
export function combHolds(blend: Blend): Message {
  const { source, percent } = flowersOf(blend)[0]!;
  const kind = kindOf(blend);
  if (kind !== 'wildflower')
    return message(kind === 'syrup' ? 'comb.holds.syrup' : 'comb.holds.varietal', { plant: message(`plant.${kind}`) });
  return message(source === 'wildflower' ? 'comb.holds.wildflower' : 'comb.holds.mixed', {
    plant: message(`plant.${source}`),
    percent,
  });
}

export const labelOf = ({ day, site, blend }: Omit<Batch, 'batch'>, measured: boolean): HoneyLabel => ({
  name: nameOf(blend),
  tint: tintOf(blend),
  varietal: kindOf(blend) === 'wildflower' ? null : kindOf(blend),
  flowers: flowersOf(blend),
  colour: message(`colour.${Math.round(colourOf(blend))}`),
  flavour: flavourOf(blend),
  site: message('label.site', { site }),
  day,
  measured: measured ? measure(blend) : null,
});
