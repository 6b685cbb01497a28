import { z } from 'zod';
import { clamp } from '#shared/domain/numbers.ts';
import type { Stock } from '#shared/domain/stocks.ts';
import type { Random } from '../../kernel/random.ts';
import { bell } from '../numbers.ts';

const [LEAST, MOST] = [0.1, 4];
const multiple = z.number().min(LEAST).max(MOST);

/** Multiples of the common bee's. `springLaying` applies while the days are short and lengthening. */
export const traitsSchema = z.object({
  laying: multiple,
  springLaying: multiple,
  appetite: multiple,
  swarming: multiple,
  miteBreeding: multiple,
  temper: multiple,
  /** How promptly dead and sick brood is uncapped and thrown out. */
  hygiene: multiple,
});
export type Traits = z.infer<typeof traitsSchema>;

function each(value: (trait: keyof Traits) => number): Traits {
  const held = (trait: keyof Traits): number => clamp(value(trait), LEAST, MOST);
  return {
    laying: held('laying'),
    springLaying: held('springLaying'),
    appetite: held('appetite'),
    swarming: held('swarming'),
    miteBreeding: held('miteBreeding'),
    temper: held('temper'),
    hygiene: held('hygiene'),
  };
}

// prettier-ignore
export const TRAITS: Readonly<Record<Stock, Traits>> = {
  italian: { laying: 1.03, springLaying: 1, appetite: 1.03, swarming: 1, miteBreeding: 1, temper: 1, hygiene: 1 },
  carniolan: { laying: 0.98, springLaying: 1.1, appetite: 0.87, swarming: 1.8, miteBreeding: 1, temper: 0.9, hygiene: 1.05 },
  buckfast: { laying: 1, springLaying: 1, appetite: 0.97, swarming: 0.7, miteBreeding: 0.97, temper: 0.5, hygiene: 1.1 },
  russian: { laying: 0.92, springLaying: 0.9, appetite: 0.87, swarming: 1.3, miteBreeding: 0.8, temper: 1.8, hygiene: 1.25 },
  caucasian: { laying: 0.97, springLaying: 0.7, appetite: 0.93, swarming: 0.7, miteBreeding: 1, temper: 0.7, hygiene: 0.95 },
};

/** The county's mongrels, in trees and in other people's boxes: a little swarmier, crosser and hardier than bought bees. */
export const WILD: Traits = {
  laying: 1,
  springLaying: 1,
  appetite: 0.98,
  swarming: 1.15,
  miteBreeding: 0.97,
  temper: 1.15,
  hygiene: 1,
};

/** How far sisters differ: a standard deviation, as a share of the trait. */
const SPREAD: Traits = {
  laying: 0.05,
  springLaying: 0.03,
  appetite: 0.04,
  swarming: 0.22,
  miteBreeding: 0.07,
  temper: 0.22,
  hygiene: 0.28,
};

/** The given share of the way from one to the other. */
export const blend = (from: Traits, to: Traits, share: number): Traits =>
  each((trait) => from[trait] + (to[trait] - from[trait]) * share);

export const vary = (centre: Traits, widths: number, random: Random): Traits =>
  each((trait) => centre[trait] * (1 + widths * SPREAD[trait] * bell(random)));

/** The share of freshly killed capped brood that is gone a day later. */
export const clearedInADay = ({ hygiene }: Traits): number => 1 - 0.75 / (0.75 + hygiene * hygiene * hygiene);
