import { z } from 'zod';
import { defineCommand } from '../protocol/contract.ts';

/** Goes back to the post-mortem or the annual review that the notebook was opened from. */
export const closeHindsight = defineCommand('hindsight.close', z.object({}));
