import { z } from 'zod';
import { noticed } from '#shared/contracts/notices.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { defineSlice, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { buffFactor } from '../buffs/index.ts';

export const MAX_ENERGY = 100;

const slice = defineSlice('energy', z.object({ left: z.int().min(0).max(MAX_ENERGY) }), { left: MAX_ENERGY });

export const energyLeft = (game: Reader): number => game.read(slice).left;

export function changeEnergy(game: Writer, by: number): void {
  const before = energyLeft(game);
  const left = clamp(before + by, 0, MAX_ENERGY);
  game.edit(slice).left = left;
  if (before > 0 && left === 0) game.emit(noticed, { tone: 'warning', text: message('energy.spent') });
}

export const energy: Feature = {
  slices: [slice],
  payment: {
    adjust: (game, cost) =>
      cost.energy ? { ...cost, energy: Math.round(cost.energy * buffFactor(game, 'hearty')) } : cost,
    refusal(game, cost) {
      const left = energyLeft(game);
      // A cost of zero marks light work, which is still too much for someone with nothing left.
      if (cost.energy === undefined || left >= Math.max(1, cost.energy)) return null;
      return left === 0 ? message('refusal.exhausted') : message('refusal.tooTired', { needed: cost.energy, left });
    },
    charge(game, cost) {
      if (cost.energy) changeEnergy(game, -cost.energy);
    },
  },
};
