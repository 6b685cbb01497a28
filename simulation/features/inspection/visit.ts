import { z } from 'zod';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { SIGN_IDS } from '#shared/domain/signs.ts';
import { message } from '#shared/protocol/message.ts';
import { defineSignal, defineSlice, refuse, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { hiveOf, type Hive } from '../hives/index.ts';

const side = z.literal([0, 1]);

/** One opening of one hive. Whatever is left to chance is rolled once and kept here, so looking again changes nothing. */
const visitSchema = z.object({
  hive: z.string(),
  box: z.int().min(0),
  lifted: z
    .object({
      frame: z
        .int()
        .min(0)
        .max(FRAMES_A_BOX - 1),
      side,
    })
    .nullable(),
  seen: z.array(z.object({ frame: z.string(), side })),
  /** What was wrong on those sides. */
  signs: z.array(z.enum(SIGN_IDS)),
  /** Null if she is out of sight today, or if there is none. She is on no frame once hers has been taken out. */
  queen: z
    .object({ frame: z.string().nullable(), side, column: z.int().min(0), row: z.int().min(0), found: z.boolean() })
    .nullable(),
  mood: z.enum(['calm', 'defensive']),
  /** The seed of the miscounts that too much smoke would bring. */
  haze: z.int(),
  lifts: z.int().min(0),
  stings: z.int().min(0),
});

export type Visit = z.infer<typeof visitSchema>;

export const slice = defineSlice(
  'inspection',
  z.object({
    opened: z.int().min(0),
    visit: visitSchema.nullable(),
    /** The last week in which each reward was given for each hive. */
    rewardedWeek: z.record(z.string(), z.int()),
  }),
  { opened: 0, visit: null, rewardedWeek: {} },
);

export interface Open {
  visit: Visit;
  hive: Hive;
  /** The ids in the open box. */
  frames: (string | null)[];
  /** The id of the frame in the player's hands. */
  inHand: string | null;
}

export function openNow(game: Reader): Open | null {
  const { visit } = game.read(slice);
  const hive = hiveOf(game, visit?.hive ?? null);
  const frames = visit && hive?.boxes[visit.box]?.frames;
  if (!visit || !hive || !frames) return null;
  return { visit, hive, frames, inHand: visit.lifted && (frames[visit.lifted.frame] ?? null) };
}

export function whileOpen(game: Reader, check: (open: Open) => Verdict): Verdict {
  const open = openNow(game);
  return open ? check(open) : refuse(message('refusal.notNow'));
}

export const holdingFrame = (game: Reader, check: (open: Open, id: string) => Verdict): Verdict =>
  whileOpen(game, (open) =>
    open.inHand === null ? refuse(message('refusal.noFrameInHand')) : check(open, open.inHand),
  );

/** A side has been lifted or turned into view. */
export const sideSeen = defineSignal<Visit['seen'][number]>('inspection.sideSeen');

export function changeVisit(game: Writer, change: Partial<Visit>): void {
  game.edit(slice).visit = { ...game.read(slice).visit!, ...change };
  const seen = change.lifted && sideInHand(game);
  if (seen) game.emit(sideSeen, seen);
}

export const queenInView = ({ visit, inHand }: Open): Visit['queen'] =>
  inHand !== null && visit.queen?.frame === inHand && visit.queen.side === visit.lifted?.side ? visit.queen : null;

export function sideInHand(game: Reader): Visit['seen'][number] | null {
  const open = openNow(game);
  return open?.inHand && open.visit.lifted ? { frame: open.inHand, side: open.visit.lifted.side } : null;
}
