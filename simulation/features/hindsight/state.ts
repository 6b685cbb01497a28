import { z } from 'zod';
import { ACTIVITIES } from '#shared/contracts/activity.ts';
import { messageSchema } from '#shared/protocol/message.ts';
import { defineSlice } from '../../kernel/index.ts';

const openSchema = z.object({
  record: z.string(),
  /** The activity to go back to. */
  from: z.enum(ACTIVITIES).nullable(),
  cause: messageSchema.nullable(),
});

export const slice = defineSlice('hindsight', z.object({ open: openSchema.nullable() }), { open: null });
