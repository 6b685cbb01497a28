import type { Command } from '#shared/protocol/contract.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import type { Point, Reader, Slice } from './access.ts';
import type { Rules, Setting } from './rules.ts';

const given = (messages: (Message | false | null | undefined)[] = []): Message[] => messages.filter((entry) => !!entry);

/** The one place where a command is judged, for offers and outcomes alike. */
export function judge(rules: Rules, game: Reader, command: Command): Pick<Offer, 'cost' | 'refusals' | 'warnings'> {
  const handler = rules.handlers.get(command.id);
  if (!handler) throw new Error(`No feature handles "${command.id}"`);
  const { cost: asked = {}, refusals, warnings } = handler.check(game, command.input);
  const cost = rules.payments.reduce((owed, payment) => payment.adjust?.(game, owed) ?? owed, asked);
  const reasons = given([...(refusals ?? []), ...rules.payments.map((payment) => payment.refusal?.(game, cost))]);
  return { cost, refusals: reasons, warnings: reasons.length > 0 ? [] : given(warnings) };
}

export function readerOf({ rules, developer }: Setting, seed: number, sliceById: (id: string) => unknown): Reader {
  const game: Reader = {
    seed,
    developer,
    read: <Value>(slice: Slice<Value>) => sliceById(slice.id) as Value,
    offer: (command, label) => ({ command, label, ...judge(rules, game, command) }),
    gather<Entry>(point: Point<Entry>) {
      // Every step gathers, and `flatMap` is several times slower than this.
      const all: Entry[] = [];
      for (const provision of rules.provisions.get(point.id) ?? [])
        for (const entry of provision.entries(game)) all.push(entry as Entry);
      return all;
    },
  };
  return game;
}
