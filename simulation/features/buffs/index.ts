import { z } from 'zod';
import { buffsView, type BuffView } from '#shared/contracts/diner.ts';
import { BUFF_IDS, type BuffId } from '#shared/domain/meals.ts';
import { message } from '#shared/protocol/message.ts';
import { BUFF_FACTORS } from '../../content/meals.ts';
import { defineSlice, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';

const slice = defineSlice('buffs', z.object({ active: z.array(z.enum(BUFF_IDS)) }), { active: [] });

/** What to multiply by: 1 without the buff. */
export const buffFactor = (game: Reader, buff: BuffId): number =>
  game.read(slice).active.includes(buff) ? BUFF_FACTORS[buff] : 1;

export function grantBuff(game: Writer, buff: BuffId): void {
  game.edit(slice).active = [...new Set([...game.read(slice).active, buff])];
}

export function endBuffs(game: Writer): void {
  game.edit(slice).active = [];
}

export const describeBuff = (id: BuffId): BuffView => ({
  id,
  name: message(`buff.${id}`),
  effect: message(`buff.${id}.effect`, { percent: Math.round(100 * Math.abs(1 - BUFF_FACTORS[id])) }),
});

export const buffs: Feature = {
  slices: [slice],
  views: [
    show(buffsView, (game) => ({ buffs: game.read(slice).active.map(describeBuff), pace: buffFactor(game, 'brisk') })),
  ],
};
