import { z } from 'zod';
import { dateOf, dayOfYear, DAYS_A_MONTH, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { CropStage } from '#shared/domain/crop-art.ts';
import { CROP_IDS, CROPS, type CropId } from '#shared/domain/crops.ts';
import { STRAINS } from '#shared/domain/seeds.ts';
import { DAYS_TO_COME_UP, PERCENT, SELECT } from '../../content/garden.ts';

const days = z.int().min(0);

export const plantSchema = z.object({
  crop: z.enum(CROP_IDS),
  /** Nights on which it grew. The two ages below are counted in them, and move on when it is picked. */
  grown: days,
  flowersAt: days.nullable(),
  ripeAt: days,
  /** Its bed has been tended for its visitors since it was last picked. */
  tended: z.boolean(),
  /** It stood still last night for want of water. */
  parched: z.boolean(),
  withered: z.boolean(),
  strain: z.enum(STRAINS).optional(),
  /** It was sown where a cover crop had been tilled in. */
  rich: z.literal(true).optional(),
});

export type Plant = z.infer<typeof plantSchema>;

export const seedling = (crop: CropId, grown = 0): Plant => ({
  crop,
  grown,
  flowersAt: CROPS[crop].days.flower,
  ripeAt: CROPS[crop].days.ripen,
  tended: false,
  parched: false,
  withered: false,
});

/** What its seed and its soil add to a picking, in percent. */
export const yieldGain = ({ strain, rich }: Plant): number =>
  (strain === 'saved' ? PERCENT.saved : 0) + (rich ? PERCENT.rich : 0);

export const forageGain = (plant: Plant): number =>
  yieldGain(plant) + (plant.strain === 'select' ? SELECT.foragePercent : 0);

const isVegetable = ({ crop }: Plant): boolean => CROPS[crop].kind === 'vegetable';

export const isRipe = (plant: Plant): boolean => !plant.withered && plant.grown >= plant.ripeAt;

/** The age at which it stops flowering: a vegetable when it is ripe, and anything else when it goes to seed. */
export const fadesAt = (plant: Plant): number =>
  isVegetable(plant)
    ? plant.ripeAt
    : (plant.flowersAt ?? 0) + CROPS[plant.crop].days.bloom + (plant.strain === 'select' ? SELECT.bloomDays : 0);

export const isInFlower = (plant: Plant): boolean =>
  !plant.withered && plant.flowersAt !== null && plant.grown >= plant.flowersAt && plant.grown < fadesAt(plant);

export const needsWater = (plant: Plant): boolean =>
  !plant.withered && plant.grown < (CROPS[plant.crop].kind === 'forage' ? DAYS_TO_COME_UP : plant.ripeAt);

export function stageOf(plant: Plant): CropStage {
  if (plant.withered) return 'withered';
  if (isRipe(plant)) return isVegetable(plant) || isInFlower(plant) ? 'ripe' : 'seeded';
  if (isInFlower(plant)) return 'flowering';
  if (plant.grown === 0) return 'seed';
  const { flower, ripen } = CROPS[plant.crop].days;
  return plant.grown * 2 < (flower ?? ripen) ? 'sprout' : 'young';
}

/** What picking leaves in the ground. A vegetable goes on flowering, and what was cut back has to bud again. */
export function afterPicking(plant: Plant): Plant | null {
  const { flower, ripen, regrow } = CROPS[plant.crop].days;
  if (regrow === null) return null;
  const budding = isVegetable(plant) ? 0 : Math.max(1, regrow - (ripen - (flower ?? 0)));
  return { ...plant, ripeAt: plant.grown + regrow, flowersAt: plant.grown + budding, tended: false };
}

/** Counting today. The end of its season may cut its bloom short. */
export const bloomLeft = (plant: Plant, day: number): number =>
  Math.min(fadesAt(plant) - plant.grown, lastDayOf(plant.crop, day) + 1 - day);

/** The last day of the crop's season, in the year that `day` is in. */
export const lastDayOf = (crop: CropId, day: number): number =>
  (dateOf(day).year - 1) * DAYS_A_YEAR + dayOfYear(CROPS[crop].lastMonth, DAYS_A_MONTH);
