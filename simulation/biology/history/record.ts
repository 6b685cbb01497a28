import { z } from 'zod';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { stream, type Random } from '../../kernel/random.ts';

/** A chapter begins with each bee year, so two reach back between one year and two. */
export const CHAPTERS_KEPT = 2;

export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Expected bytes');

/** Each is alone in its object, so that a save keeps it as a blob of its own. */
const blob = z.object({ bytes: bytesSchema });
const day = z.int().min(-1_000_000).max(1_000_000);

const chapterSchema = z.object({
  from: day,
  /** The whole hive on the morning of `from`, before the keeper came. */
  checkpoint: blob,
  /** An entry for each day, end to end. Only the last page is ever added to. */
  pages: z.array(blob).max(BEE_DAYS_A_YEAR),
});

/** The bytes are not looked into until the record is read. */
export const recordSchema = z
  .object({
    id: z.string().max(80),
    seed: z.int(),
    /** What tells this colony's random streams from its neighbours'. */
    dice: z.array(z.union([z.string().max(80), z.int()])).max(4),
    from: day,
    /** The first bee day that is not recorded. */
    until: day,
    diedOn: day.nullable(),
    chapters: z.array(chapterSchema).max(CHAPTERS_KEPT),
  })
  .refine(({ from, until }) => from <= until && until - from <= CHAPTERS_KEPT * BEE_DAYS_A_YEAR, 'It is too long')
  .refine(({ diedOn, until }) => diedOn === null || diedOn === until - 1, 'It does not end with the death');
export type ColonyRecord = z.infer<typeof recordSchema>;

export const diceOf = ({ seed, dice }: ColonyRecord, beeDay: number): Random => stream(seed, 'colony', ...dice, beeDay);

/** Works each answer out once for a record, and forgets it with the record. */
export function onceForEach<Answer>(work: (record: ColonyRecord) => Answer): (record: ColonyRecord) => Answer {
  const known = new WeakMap<ColonyRecord, Answer>();
  return (record) => {
    if (!known.has(record)) known.set(record, work(record));
    return known.get(record)!;
  };
}
