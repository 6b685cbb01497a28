import { z } from 'zod';
import { sumOf } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { honeyIn, nectarByFlower, type Frame, type Nest } from '../../biology/index.ts';
import { defineSlice, on, type Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { nectarAdded, nestOf, rehearseDay, type Hive } from '../hives/index.ts';
import { storesOf } from './patches.ts';

const grams = z.number().min(0);
const nectarSchema = z.partialRecord(z.enum(SOURCES), grams);

/**
 * The day's work in one hive. A colony lives its day overnight, so it is rehearsed when the hive is looked into, with the
 * same dice, and its gains are shown a little at a time as the hours pass.
 */
const outlookSchema = z.object({
  hive: z.string(),
  nectar: nectarSchema,
  cappedGrams: grams,
  /** The hexagons that will be fuller by morning. */
  gains: z.record(
    z.string(),
    z.array(z.object({ hex: z.int().min(0), fill: z.int().min(0).max(5), tint: z.int().min(0).max(0xffffff) })),
  ),
});
export type Outlook = z.infer<typeof outlookSchema>;

export const slice = defineSlice(
  'cutaway',
  z.object({
    outlook: outlookSchema.nullable(),
    /** Nectar that the player helped home today, by hive. */
    helped: z.object({ day: z.int().min(0), byHive: z.record(z.string(), nectarSchema) }),
  }),
  { outlook: null, helped: { day: 0, byHive: {} } },
);

export const framesOf = ({ boxes }: Nest): Frame[] =>
  boxes.flatMap(({ frames }) => frames.filter((frame) => frame !== null));

export const cappedGramsIn = (frames: readonly Frame[]): number =>
  sumOf(frames, (frame) => honeyIn(frame).grams * honeyIn(frame).cappedShare);

function gainsOn(before: Frame, after: Frame): Outlook['gains'][string] {
  const [now, { fills, tints }] = [storesOf(before), storesOf(after)];
  return fills.flatMap((fill, hex) => (fill > now.fills[hex]! ? [{ hex, fill, tint: tints[hex]! }] : []));
}

export function outlookFor(game: Reader, hive: Hive): Outlook {
  if (!hive.colony || hive.colony.diedOf) return { hive: hive.id, nectar: {}, cappedGrams: 0, gains: {} };
  const { colony, nest, forage } = rehearseDay(game, hive.id);
  const [before, after] = [framesOf(nestOf(game, hive)), framesOf(nest)];
  return {
    hive: hive.id,
    nectar: nectarByFlower(forage, colony.ledger.sugarGatheredMg - hive.colony.ledger.sugarGatheredMg),
    cappedGrams: Math.max(0, cappedGramsIn(after) - cappedGramsIn(before)),
    gains: Object.fromEntries(before.map((frame, i) => [frame.id, gainsOn(frame, after[i]!)])),
  };
}

export function helpedToday(game: Reader): Record<string, Outlook['nectar']> {
  const { day, byHive } = game.read(slice).helped;
  return day === today(game) ? byHive : {};
}

export const tallying = on(nectarAdded, (game, { hive, source, grams: added }) => {
  const byHive = helpedToday(game);
  const nectar = { ...byHive[hive], [source]: (byHive[hive]?.[source] ?? 0) + added };
  game.edit(slice).helped = { day: today(game), byHive: { ...byHive, [hive]: nectar } };
});
