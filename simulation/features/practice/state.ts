import { z } from 'zod';
import { TOPICS } from '#shared/contracts/practice.ts';
import { CASE_KINDS, CASE_REMEDIES, DIAGNOSES, type CaseId } from '#shared/domain/practice.ts';
import { growCase } from '../../biology/cases/index.ts';
import { defineSlice, type Reader } from '../../kernel/index.ts';

const count = z.int().min(0);

const attemptSchema = z.object({
  id: z.object({ kind: z.enum(CASE_KINDS), seed: count }),
  hive: z.string(),
  /** Where "another case" draws from. */
  topic: z.enum(TOPICS),
  seen: z.array(z.object({ frame: z.string(), side: z.literal([0, 1]) })),
  answer: z.object({ diagnosis: z.enum(DIAGNOSES), remedies: z.array(z.enum(CASE_REMEDIES)) }).nullable(),
});

export type Attempt = z.infer<typeof attemptSchema>;

export const slice = defineSlice(
  'practice',
  z.object({
    hints: z.boolean(),
    /** Every kind drawn so far, in order. */
    drawn: z.array(z.enum(CASE_KINDS)),
    /** The codes of cases whose kind the learner has been told, and which so cannot score. */
    known: z.array(z.string()),
    tally: z.object({ right: count, answered: count }),
    attempt: attemptSchema.nullable(),
  }),
  { hints: true, drawn: [], known: [], tally: { right: 0, answered: 0 }, attempt: null },
);

export const attemptOf = (game: Reader): Attempt | null => game.read(slice).attempt;

let latest: ReturnType<typeof growCase> | undefined;

/** A case follows from its id, so it is grown again and never stored. Growing is slow enough to keep the last. */
export function caseOf(id: CaseId): ReturnType<typeof growCase> {
  if (latest?.kind !== id.kind || latest.seed !== id.seed) latest = growCase(id);
  return latest;
}
