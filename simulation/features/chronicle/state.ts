import { z } from 'zod';
import { SITES } from '#shared/domain/yards.ts';
import { messageSchema } from '#shared/protocol/message.ts';
import { actSchema, layoutSchema, recordSchema } from '../../biology/history/index.ts';
import { colonySchema, frameSchema } from '../../biology/index.ts';
import { defineSlice } from '../../kernel/index.ts';

const keptSchema = z.object({ hive: z.string(), name: messageSchema, record: recordSchema });
export type Kept = z.infer<typeof keptSchema>;

/** A living hive as the last night left it. Its frames are wherever they now are, unless they are in `changed`. */
const eveningSchema = z.object({ colony: colonySchema, layout: layoutSchema, site: z.enum(SITES) });
export type Evening = z.infer<typeof eveningSchema>;

export const slice = defineSlice(
  'chronicle',
  z.object({
    /** Oldest first. */
    kept: z.array(keptSchema),
    /** By hive. */
    evenings: z.record(z.string(), eveningSchema),
  }),
  { kept: [], evenings: {} },
);

/** What has happened since the last night. */
export const daybook = defineSlice(
  'daybook',
  z.object({
    /** Frames as the night left them, kept from when they are first changed or thrown away. */
    changed: z.record(z.string(), frameSchema),
    /** Deeds that leave no trace on a hive. */
    noted: z.array(z.object({ hive: z.string(), act: actSchema })),
  }),
  { changed: {}, noted: [] },
);
