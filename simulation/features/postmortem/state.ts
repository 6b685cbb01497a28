import { z } from 'zod';
import { deadSideSchema } from '#shared/contracts/postmortem.ts';
import { CAUSES, CLUES } from '#shared/domain/postmortem.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import { keptCombsSchema, remainsSchema } from '../../biology/remains/index.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';

const id = z.string().max(80);

/** One of the keeper's colonies, as it was on the night that it died. */
const lossSchema = z.object({
  id,
  hive: id,
  number: z.int().min(1),
  name: z.string().max(200).nullable(),
  day: z.int().min(0),
  paints: z.array(z.enum(PAINTS)).max(16),
  remains: remainsSchema,
  combs: keptCombsSchema,
  record: z.string().max(200).nullable(),
});
export type Loss = z.infer<typeof lossSchema>;

export type Place = z.infer<typeof deadSideSchema>;

const workSchema = z.object({
  /** The bee day on which it was first opened. What is found is as it was then. */
  openedOn: z.int(),
  seen: z.array(deadSideSchema).max(320),
  noted: z.array(z.enum(CLUES)).max(CLUES.length),
  named: z.object({ cause: z.enum(CAUSES), xp: z.int().min(0) }).nullable(),
});
export type Work = z.infer<typeof workSchema>;

export const losses = defineSlice('losses', z.object({ all: z.array(lossSchema) }), { all: [] });

export const slice = defineSlice(
  'postmortem',
  z.object({ open: id.nullable(), lifted: deadSideSchema.nullable(), work: z.record(id, workSchema) }),
  { open: null, lifted: null, work: {} },
);

export function workOn(game: Reader, deadout: string): Work | undefined {
  const { work } = game.read(slice);
  return Object.hasOwn(work, deadout) ? work[deadout] : undefined;
}

export const isSolved = (game: Reader, deadout: string): boolean => !!workOn(game, deadout)?.named;

export function changeWork(game: Writer, deadout: string, change: Partial<Work>): void {
  game.edit(slice).work = { ...game.read(slice).work, [deadout]: { ...workOn(game, deadout)!, ...change } };
}

export const isAt = (place: Place, other: Place): boolean =>
  place.box === other.box && place.frame === other.frame && place.side === other.side;
