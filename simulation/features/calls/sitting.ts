import { z } from 'zod';
import { ANSWERS, QUESTIONS } from '#shared/contracts/calls.ts';
import { SIGN_IDS } from '#shared/domain/signs.ts';
import { faceOf } from '../../biology/index.ts';
import { defineSlice, type Reader } from '../../kernel/index.ts';
import { beeDayNow, isBetween } from '../clock/index.ts';
import { frameFinder } from '../frames/index.ts';
import { hiveOf, storesWanted } from '../hives/index.ts';
import type { Sample } from './sample.ts';

/** The clock stands still during a call, so the frames are still as they were seen. */
const callSchema = z.object({
  hive: z.string(),
  sides: z.array(z.object({ frame: z.string(), side: z.literal([0, 1]) })).min(1),
  queenFound: z.boolean(),
  signs: z.array(z.enum(SIGN_IDS)),
  given: z.record(z.enum(QUESTIONS), z.enum(ANSWERS).nullable()),
  marked: z.object({ xp: z.int().min(0), counted: z.boolean() }).nullable(),
});
export type Call = z.infer<typeof callSchema>;

export const slice = defineSlice('call', z.object({ call: callSchema.nullable() }), { call: null });

export function sampleOf(game: Reader, { hive, sides, queenFound, signs }: Call): Sample {
  const { boxes } = hiveOf(game, hive)!;
  return {
    sides: sides.map(({ frame, side }) => {
      const box = boxes.findIndex(({ frames }) => frames.includes(frame));
      return { frame, box: box < 0 ? null : box, face: faceOf(frameFinder(game)(frame), side, beeDayNow(game)) };
    }),
    queenFound,
    signs,
    boxes: boxes.map(({ frames }) => frames.filter((id) => id !== null).length),
    wantedGrams: storesWanted(game),
    layingSeason: isBetween(game, 'quickening', 'fullEarth'),
    swarmSeason: isBetween(game, 'quickening', 'highSun'),
  };
}
