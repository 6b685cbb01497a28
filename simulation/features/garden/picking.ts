import { CROPS, type CropId } from '#shared/domain/crops.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { BIG_SWEEP, PERCENT } from '../../content/garden.ts';
import type { Reader } from '../../kernel/index.ts';
import { isBuilt } from '../building/index.ts';
import type { Stack } from '../inventory/index.ts';
import { gardener } from './beds.ts';
import { yieldGain, type Plant } from './plant.ts';

export interface Picked {
  crop: CropId;
  count: number;
}

/** What comes off each plant in turn. Parts of an item are carried from one to the next, so no bonus is lost. */
export function pickings(game: Reader, plants: readonly Plant[]) {
  const sparePercent = { ...game.read(gardener).sparePercent };
  const compost = isBuilt(game, 'compost-bin') ? PERCENT.compost : 0;
  const picked = plants.map((plant): Picked => {
    const { crop, tended } = plant;
    const share = PERCENT.plain + compost + (tended ? PERCENT.tended : 0) + yieldGain(plant);
    // Starting from a half rounds to the nearest, so that the first tended plant already shows its gain.
    const percent = (sparePercent[crop] ?? PERCENT.plain / 2) + CROPS[crop].yield * share;
    sparePercent[crop] = percent % PERCENT.plain;
    return { crop, count: Math.floor(percent / PERCENT.plain) };
  });
  return { picked, sparePercent };
}

/** One stack for each crop, with the number of plants that it came from. */
export const basketOf = (picked: readonly Picked[]): { crop: CropId; plants: number; stack: Stack }[] =>
  [...new Set(picked.map(({ crop }) => crop))].map((crop) => {
    const alike = picked.filter((one) => one.crop === crop);
    return {
      crop,
      plants: alike.length,
      stack: { item: crop, count: sumOf(alike, ({ count }) => count) },
    };
  });

export const xpForSweep = (plants: number): number => (plants >= BIG_SWEEP.plants ? BIG_SWEEP.xp : plants);
