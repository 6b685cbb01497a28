import { z } from 'zod';
import type { HoneyGrade } from '#shared/domain/items.ts';
import { SOURCE_COLOURS, SOURCES, type Source } from '#shared/domain/plants.ts';
import { message, type Message } from '#shared/protocol/message.ts';

export const JAR_GRAMS = 454;

/** What a honey is made of, whatever the amount. */
export const blendSchema = z.object({
  moisturePercent: z.number().min(0).max(100),
  shares: z.partialRecord(z.enum(SOURCES), z.number().min(0).max(1.001)),
});
export type Blend = z.infer<typeof blendSchema>;

const shareOf = (blend: Blend, source: Source): number => blend.shares[source] ?? 0;

export function mix(parts: readonly { grams: number; blend: Blend }[]): Blend {
  const grams = parts.reduce((sum, part) => sum + part.grams, 0);
  const mean = (of: (blend: Blend) => number): number =>
    parts.reduce((sum, part) => sum + part.grams * of(part.blend), 0) / grams;
  const shares = SOURCES.map((source) => [source, mean((blend) => shareOf(blend, source))] as const);
  return {
    moisturePercent: mean((blend) => blend.moisturePercent),
    shares: Object.fromEntries(shares.filter(([, share]) => share > 0)),
  };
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

export const shadeOf = (blend: Blend): number =>
  Math.round(SOURCES.reduce((sum, source) => sum + shareOf(blend, source) * SOURCE_COLOURS[source].honey, 0));

/** Stored syrup is not honey, and a batch with over a tenth of it can only be fed back. */
export const isSyrupy = (blend: Blend): boolean => shareOf(blend, 'syrup') > 0.1;

export const varietalOf = (blend: Blend): Source | undefined =>
  SOURCES.find((source) => source !== 'wildflower' && source !== 'syrup' && shareOf(blend, source) >= 0.7);

export const nameOf = (blend: Blend): Message =>
  message(`honey.${isSyrupy(blend) ? 'syrup' : (varietalOf(blend) ?? 'wildflower')}`);
