import { sum } from '#shared/domain/numbers.ts';
import type { Source } from '#shared/domain/plants.ts';
import type { Forage } from './forage.ts';

/** A crop in flower beside the hives. */
export interface Planting {
  source: Source;
  /** 1 is the whole of the back field. */
  area: number;
  /** For its area, where 1 is the best of honey plants. */
  nectar: number;
  pollen: number;
  sugarPercent: number;
}

/** Trees beside the hives, as a share of that plant's wild bloom. It is negative for trees that have been lost. */
export interface Grove {
  source: Source;
  share: number;
}

export const withGroves = (wild: readonly Forage[], groves: readonly Grove[]): Forage[] =>
  wild.map((plant) => {
    const grove = groves.find(({ source }) => source === plant.source);
    return grove
      ? { ...plant, nectar: plant.nectar * (1 + grove.share), pollen: plant.pollen * (1 + grove.share) }
      : plant;
  });

/** What a whole field of the best honey plant adds, where 1 alone would make a good flow. */
const FIELD_NECTAR = 0.15;
const FIELD_POLLEN = 0.3;
/** Foragers dance hardest for what is near and stay true to one flower, so a field at the door draws far more than its share. */
const NEARNESS = 24;

const sugarIn = (forage: readonly Forage[]): number => sum(forage.map((plant) => plant.nectar * plant.sugarPercent));

/** The wild forage and the planted, as the colony divides itself between them. Their sugar together is unchanged. */
export function withPlantings(wild: readonly Forage[], plantings: readonly Planting[]): Forage[] {
  const planted = plantings.map(({ source, area, nectar, pollen, sugarPercent }) => ({
    source,
    nectar: FIELD_NECTAR * area * nectar,
    pollen: FIELD_POLLEN * area * pollen,
    sugarPercent,
  }));
  const [far, near] = [sugarIn(wild), sugarIn(planted)];
  if (near === 0) return [...wild, ...planted];
  const scale = (far + near) / (far + NEARNESS * near);
  return [
    ...wild.map((plant) => ({ ...plant, nectar: plant.nectar * scale })),
    ...planted.map((plant) => ({ ...plant, nectar: plant.nectar * NEARNESS * scale })),
  ];
}
