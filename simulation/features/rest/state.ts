import { z } from 'zod';
import type { Notice } from '#shared/contracts/notices.ts';
import { messageSchema } from '#shared/protocol/message.ts';
import { defineSignal, defineSlice } from '../../kernel/index.ts';

const count = z.int().min(0);

export const NOTHING_YET = { earnedCents: 0, spentCents: 0, xp: 0, honeyGrams: 0, stings: 0 };

export const slice = defineSlice(
  'rest',
  z.object({
    /** What the day has brought so far, for its summary. */
    tally: z.object({ earnedCents: count, spentCents: count, xp: count, honeyGrams: count, stings: count }),
    /** From going to bed until the summary is put away. */
    sleep: z
      .object({
        until: z.enum(['tomorrow', 'market', 'event', 'honey', 'date']),
        fromDay: count,
        untilDay: count,
        energyLeft: count,
        news: z.array(z.object({ tone: z.enum(['info', 'good', 'warning', 'bad']), text: messageSchema, day: count })),
      })
      .nullable(),
    nappedOn: z.int(),
  }),
  { tally: NOTHING_YET, sleep: null, nappedOn: -1 },
);

export const nightFell = defineSignal<null>('rest.nightFell');

/** Something for the morning's summary. Urgent news ends a rest. */
export const newsCame = defineSignal<Pick<Notice, 'tone' | 'text'> & { urgent: boolean }>('rest.newsCame');
