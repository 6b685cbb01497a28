import { z } from 'zod';
import { sumOf } from '#shared/domain/numbers.ts';
import { SOURCES, type Source } from '#shared/domain/plants.ts';
import { blendIn, blendSchema, JAR_GRAMS, kindOf, SHED_MOISTURE } from '../../content/honey.ts';
import { timberSchema } from '../../content/upkeep.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { frameFinder } from '../frames/index.ts';
import { countOf, ownedCount, slotsOf } from '../inventory/index.ts';
import { isIndoors } from './honey-house.ts';

export const slice = defineSlice(
  'harvest',
  z.object({
    /**
     * The frames on the table, in the order in which they are worked. Those of one super share a `box` number, and go
     * back into it when the last has been spun.
     */
    frames: z.array(
      z.object({ id: z.string(), stage: z.enum(['capped', 'uncapped', 'spun']), box: z.int().nullable() }),
    ),
    /** Empty supers waiting for their frames. */
    boxes: z.array(z.int()),
    /** The wood of each of those supers, by its number. */
    timbers: z.record(z.string(), timberSchema),
    /** The kind of honey being worked by itself, if one is. */
    lot: z.enum(SOURCES).nullable(),
    tank: z.object({ grams: z.int().min(1), blend: blendSchema }).nullable(),
    /** Numbers the supers that have come to the table, and every batch of honey. */
    count: z.int().min(0),
    /** The number of what is in the tank. */
    batch: z.int().min(0),
  }),
  { frames: [], boxes: [], timbers: {}, lot: null, tank: null, count: 0, batch: 0 },
);

type Stage = 'capped' | 'uncapped' | 'spun';

export function kindIn(game: Reader, id: string): Source | null {
  const blend = blendIn([frameFinder(game)(id)]);
  return blend && kindOf(blend);
}

const isInLot = (game: Reader, id: string): boolean => [null, kindIn(game, id)].includes(game.read(slice).lot);

export const framesOnTable = (game: Reader): string[] => game.read(slice).frames.map(({ id }) => id);

export const newBatch = (game: Writer): number => ++game.edit(slice).count;

/** Frames of other lots wait their turn. */
export const framesAt = (game: Reader, stage: Stage): string[] =>
  game
    .read(slice)
    .frames.filter((frame) => frame.stage === stage && (stage === 'spun' || isInLot(game, frame.id)))
    .map((frame) => frame.id);

/** The first thing that is still to be done at the table. */
export function workLeft(game: Reader): 'uncap' | 'spin' | 'bottle' | null {
  if (framesAt(game, 'capped').length > 0) return 'uncap';
  if (framesAt(game, 'uncapped').length > 0) return 'spin';
  return (game.read(slice).tank?.grams ?? 0) >= JAR_GRAMS && ownedCount(game, 'empty-jar') > 0 ? 'bottle' : null;
}

/** Bob's is slow, and in the time that it takes the open honey draws water from the air. */
const EXTRACTORS = {
  borrowed: { kind: 'borrowed', basketFrames: 2, energy: 2, minutes: 12, addedMoisture: SHED_MOISTURE },
  /** The same drum, bolted down indoors and overhauled by Silas. */
  housed: { kind: 'borrowed', basketFrames: 2, energy: 1, minutes: 8, addedMoisture: 0 },
  own: { kind: 'own', basketFrames: 4, energy: 1, minutes: 6, addedMoisture: 0 },
} as const;

export const extractorOf = (game: Reader): (typeof EXTRACTORS)[keyof typeof EXTRACTORS] =>
  EXTRACTORS[countOf(game, 'extractor') > 0 ? 'own' : isIndoors(game) ? 'housed' : 'borrowed'];

export const waxGrams = (game: Reader): number =>
  sumOf(slotsOf(game), (stack) => (stack?.item === 'beeswax' ? (stack.grams ?? 0) : 0));
