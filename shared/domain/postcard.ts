import { z } from 'zod';
import type { BlueprintId } from './blueprints.ts';
import { DEPTHS, MOST_BOXES } from './comb.ts';
import { SCENERY_SEASONS } from './scenery-season.ts';
import { SKIES } from './weather.ts';
import { PAINTS } from './woodenware.ts';

export const POSTCARD_SIZE = { width: 168, height: 88 };
export const MOST_PICTURED_HIVES = 12;

/** The buildings that can be seen from the foot of the yard. */
export const LANDMARKS = [
  'water-tower',
  'workshop',
  'honey-house',
  'fence',
  'bee-hotel',
] as const satisfies BlueprintId[];
export type Landmark = (typeof LANDMARKS)[number];

/** The home yard as a list of saves pictures it. The game draws it, so no image is ever taken from a file. */
export const postcardSchema = z.object({
  season: z.enum(SCENERY_SEASONS),
  sky: z.enum(SKIES),
  falling: z.enum(['rain', 'snow']).nullable(),
  built: z.array(z.enum(LANDMARKS)).max(LANDMARKS.length),
  hives: z
    .array(
      z.object({
        alive: z.boolean(),
        boxes: z.array(z.tuple([z.enum(DEPTHS), z.enum(PAINTS)])).max(MOST_BOXES),
      }),
    )
    .max(MOST_PICTURED_HIVES),
});

export type Postcard = z.infer<typeof postcardSchema>;
