import { z } from 'zod';
import { sumOf } from '#shared/domain/numbers.ts';
import { AS_NEW, type Mend, type Tool, type ToolJob, type Wear } from '#shared/domain/upkeep.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';

/** The wood of one box. A box that has never been on a hive has no paint yet. */
export const timberSchema = z.object({
  condition: z.number().min(0).max(AS_NEW),
  /** The first day on which its polish no longer keeps the weather off. */
  polishedUntil: z.int().min(0),
  paint: z.enum(PAINTS).optional(),
});
export type Timber = z.infer<typeof timberSchema>;

export const NEW_TIMBER: Timber = { condition: AS_NEW, polishedUntil: 0 };

/** Bob's boxes have seen some weather, but none of them leaks before the end of the second year. */
export const BOBS_TIMBER = { occupied: [80, 86], empty: [90, 94], supers: [88, 92] } as const;

/** What a box on a hive loses in a night, and the share of that which a wrap or polish lets through. */
export const WEATHERING = { dry: 0.05, wet: 0.1, wrapped: 0.5, polished: 0.9 } as const;

const BOX = { peeling: 70, leaking: 50, rotten: 25 };

export function wearOfBox({ condition: exact }: Timber): Wear {
  const condition = Math.ceil(exact);
  const stage = condition > BOX.peeling ? 0 : condition >= BOX.leaking ? 1 : condition >= BOX.rotten ? 2 : 3;
  return { condition, stage };
}

export const leaks = (timber: Timber): boolean => wearOfBox(timber).stage >= 2;

/** How open a hive's joints are: 0 with no box under 50, a half with all just under, and 1 with all at nothing. */
const openJoints = (boxes: readonly Timber[]): number =>
  sumOf(boxes, (box) => (leaks(box) ? 1 - box.condition / (2 * BOX.leaking) : 0)) / boxes.length;

/** Bees that guard and caulk the gaps are not foraging. */
export const nectarShareIn = (boxes: readonly Timber[]): number => 1 - 0.15 * openJoints(boxes);

/** Multiplies the chance that beetles or moths get in. */
export const verminLetInBy = (boxes: readonly Timber[]): number => 1 + 3 * openJoints(boxes);

export const MENDING: Readonly<Record<Mend, { energy: number; minutes: number; leaves(condition: number): number }>> = {
  'repair-kit': { energy: 3, minutes: 15, leaves: (condition) => Math.min(AS_NEW, condition + 20) },
  'repair-pack': { energy: 5, minutes: 20, leaves: (condition) => Math.max(condition, 65) },
  'refurbishing-kit': { energy: 8, minutes: 60, leaves: (condition) => Math.max(condition, 75) },
  'polish-tin': { energy: 1, minutes: 5, leaves: (condition) => Math.min(AS_NEW, condition + 10) },
};

/** In the shed, a refurbishing kit does a hive's worth of spare boxes. */
export const SPARES_A_KIT = 4;

const TOOL = { dull: 70, worn: 40 };

export function wearOfTool(exact: number): Wear {
  const condition = Math.ceil(exact);
  return { condition, stage: condition > TOOL.dull ? 0 : condition > TOOL.worn ? 1 : condition > 0 ? 2 : 3 };
}

/** For each hive opened or smoked, each frame uncapped and each basketful spun. */
export const WEAR_A_USE = 0.5;

/** What the honey left in its seams costs an extractor that has gone a year unwashed. */
export const UNWASHED_WEAR = 30;

export const WORN = { energyABox: 1, smokeShare: 0.7, waxShare: 0.85, addedMoisture: 0.5 } as const;

export const SHARPENINGS_A_STONE = 10;

export const JOBS: Readonly<Record<ToolJob, { tools: readonly Tool[]; energy: number; minutes: number }>> = {
  sharpen: { tools: ['hive-tool', 'knife'], energy: 2, minutes: 15 },
  scour: { tools: ['smoker'], energy: 3, minutes: 15 },
  scrub: { tools: ['extractor'], energy: 15, minutes: 60 },
};

/** For each box or tool that was showing its wear. */
export const UPKEEP_XP = 2;
