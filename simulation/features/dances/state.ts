import { z } from 'zod';
import { SOURCES } from '#shared/domain/plants.ts';
import { SITES } from '#shared/domain/yards.ts';
import { defineSlice } from '../../kernel/index.ts';

const patchSchema = z.object({ site: z.enum(SITES), source: z.enum(SOURCES), garden: z.boolean() });
export type Patch = z.infer<typeof patchSchema>;

const dancerSchema = z.object({
  patch: patchSchema,
  load: z.enum(['nectar', 'pollen']),
  frame: z.string(),
  side: z.literal([0, 1]),
  /** How far each of her runs strays from the truth. */
  slips: z.array(z.object({ degrees: z.int().min(-30).max(30), percent: z.int().min(-30).max(30) })).min(1),
  decoded: z.boolean(),
});
export type Dancer = z.infer<typeof dancerSchema>;

const MISSES = ['clockwise', 'anticlockwise', 'farther', 'nearer', 'round', 'notRound'] as const;
export type Miss = (typeof MISSES)[number];

export const slice = defineSlice(
  'dances',
  z.object({
    /** In the open hive. They are rolled as the lid comes off. */
    dancers: z.array(dancerSchema),
    /** Whether bees were flying then. */
    flying: z.boolean(),
    watching: z.object({ dancer: z.int().min(0), misses: z.array(z.enum(MISSES)) }).nullable(),
    marked: z.array(patchSchema),
    /** The days on which a dancer was pointed out to a player who had never read one. */
    pointedOut: z.array(z.int().min(0)),
  }),
  { dancers: [], flying: false, watching: null, marked: [], pointedOut: [] },
);
