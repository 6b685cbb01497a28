import { z } from 'zod';
import type { LedgerKind } from '#shared/domain/ledger.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { defineSignal, defineSlice, type Feature, type Reader, type Writer } from '../../kernel/index.ts';

export const STARTING_CENTS = 500_00;

const slice = defineSlice('wallet', z.object({ cents: z.int().min(0) }), { cents: STARTING_CENTS });

/** Income is above zero, and spending below. */
export const moneyMoved = defineSignal<{ cents: number; kind: LedgerKind; memo: Message | null }>('wallet.moved');

export const balanceCents = (game: Reader): number => game.read(slice).cents;

export function moveMoney(game: Writer, cents: number, kind?: LedgerKind, memo?: Message): void {
  game.edit(slice).cents += cents;
  game.emit(moneyMoved, { cents, kind: kind ?? (cents > 0 ? 'otherIncome' : 'otherCosts'), memo: memo ?? null });
}

export const wallet: Feature = {
  slices: [slice],
  payment: {
    refusal: (game, { cents = 0 }) =>
      cents > balanceCents(game) && message('refusal.tooDear', { shortCents: cents - balanceCents(game) }),
    charge(game, { cents, ledger, memo }) {
      if (cents) moveMoney(game, -cents, ledger, memo);
    },
  },
};
