import { z } from 'zod';
import { message } from '#shared/protocol/message.ts';
import { defineSignal, defineSlice, type Feature, type Reader, type Writer } from '../../kernel/index.ts';

const slice = defineSlice('wallet', z.object({ cents: z.int().min(0) }), { cents: 500_00 });

/** Income is above zero, and spending below. */
export const moneyMoved = defineSignal<{ cents: number }>('wallet.moved');

export const balanceCents = (game: Reader): number => game.read(slice).cents;

export function moveMoney(game: Writer, cents: number): void {
  game.edit(slice).cents += cents;
  game.emit(moneyMoved, { cents });
}

export const wallet: Feature = {
  slices: [slice],
  payment: {
    refusal: (game, { cents = 0 }) =>
      cents > balanceCents(game) && message('refusal.tooDear', { shortCents: cents - balanceCents(game) }),
    charge(game, { cents }) {
      if (cents) moveMoney(game, -cents);
    },
  },
};
