import { z } from 'zod';
import { ACTIVITIES } from '#shared/contracts/activity.ts';
import { suppositionSchema } from '#shared/contracts/hindsight.ts';
import { messageSchema } from '#shared/protocol/message.ts';
import { defineSlice } from '../../kernel/index.ts';

const openSchema = z.object({
  record: z.string(),
  /** The activity to go back to. */
  from: z.enum(ACTIVITIES).nullable(),
  /** The year under review. Null after a post-mortem. */
  year: z.int().min(1).nullable(),
  cause: messageSchema.nullable(),
  change: suppositionSchema.nullable(),
});
export type Open = z.infer<typeof openSchema>;

export const slice = defineSlice('hindsight', z.object({ open: openSchema.nullable() }), { open: null });
