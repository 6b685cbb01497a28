import { z } from 'zod';
import { findingsSchema, type Findings } from '#shared/contracts/checks.ts';
import { defineSlice, type Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';

export const slice = defineSlice(
  'checks',
  z.object({
    /** The hive that the player is standing at, while the screen is open. */
    chosen: z.string().nullable(),
    /** The hives marked to be fed on this visit. */
    wanted: z.array(z.string()),
    /** Each hive's latest. They are rolled once, so that looking again changes nothing. */
    found: z.record(z.string(), z.object({ day: z.int().min(0), findings: findingsSchema })),
  }),
  { chosen: null, wanted: [], found: {} },
);

export function foundToday(game: Reader, hive: string): Findings {
  const latest = game.read(slice).found[hive];
  return latest?.day === today(game) ? latest.findings : {};
}

const COUNT_HOLDS_DAYS = 7;

/** The seams of bees that the keeper last counted there, unless the colony has had time to outgrow them. */
export function seamsLately(game: Reader, hive: string): number | undefined {
  const latest = game.read(slice).found[hive];
  return latest && today(game) - latest.day < COUNT_HOLDS_DAYS ? latest.findings.quick?.seams : undefined;
}
