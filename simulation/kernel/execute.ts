import { current, freeze, produce } from 'immer';
import type { Command, GameEvent, Sender } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import { defineSignal, type Slice, type Writer } from './access.ts';
import { judge, readerOf } from './reader.ts';
import type { Setting, State } from './rules.ts';

/** Follows every command that succeeds. */
export const commandDone = defineSignal<Command>('kernel.commandDone');

/** Comes before a developer's command is applied. */
export const developerStepsIn = defineSignal<null>('kernel.developerStepsIn');

/** Runs a change and all its listeners in one draft, so that a throw leaves the state as it was. */
function transact(
  setting: Setting,
  state: State,
  change: (game: Writer) => void,
): { state: State; events: GameEvent[] } {
  const events: GameEvent[] = [];
  const slices = produce(state.slices, (draft) => {
    const edited = new Set<string>();
    // Reading an edited slice copies it. The copy holds good for as long as the running code has no draft of that slice.
    const copies = new Map<string, unknown>();
    let inHand = new Set<string>();
    const sliceById = (id: string): unknown => {
      if (!edited.has(id)) return state.slices[id];
      const copy = copies.get(id) ?? freeze(current(draft[id]), true);
      if (!inHand.has(id)) copies.set(id, copy);
      return copy;
    };
    const game: Writer = {
      ...readerOf(setting, state.seed, sliceById),
      edit<Value>({ id }: Slice<Value>) {
        edited.add(id);
        inHand.add(id);
        copies.delete(id);
        return draft[id] as Value;
      },
      emit(event, detail) {
        if (!('inner' in event)) events.push({ id: event.id, detail });
        const emitterHolds = inHand;
        for (const listener of setting.rules.listeners.get(event.id) ?? []) {
          inHand = new Set();
          listener.hear(game, detail);
        }
        inHand = emitterHolds;
        for (const id of inHand) copies.delete(id);
      },
    };
    change(game);
  });
  return { state: { seed: state.seed, slices }, events };
}

export function firstState(setting: Setting, seed: number): State {
  const slices = Object.fromEntries([...setting.rules.slices.values()].map((slice) => [slice.id, slice.start]));
  return transact(setting, freeze({ seed, slices }, true), (game) => {
    for (const feature of setting.rules.features) feature.begin?.(game);
  }).state;
}

/** Parses a command, checks it, and only then charges for it and applies it. */
export function execute(
  setting: Setting,
  state: State,
  command: Command,
  sender: Sender,
): { state: State; outcome: Outcome } {
  const refused = (key: string) => ({
    state,
    outcome: { ok: false as const, refusals: [message(key, { command: command.id })] },
  });
  const handler = setting.rules.handlers.get(command.id);
  if (!handler) return refused('refusal.unknownCommand');
  const wanted = handler.contract.sender;
  const allowed = wanted === 'developer' ? setting.developer : (wanted === 'host') === (sender === 'host');
  if (!allowed) return refused('refusal.notYours');
  const parsed = handler.contract.input.safeParse(command.input);
  if (!parsed.success) return refused('refusal.badInput');

  const clean = { id: command.id, input: parsed.data };
  const { cost, refusals } = judge(
    setting.rules,
    readerOf(setting, state.seed, (id) => state.slices[id]),
    clean,
  );
  if (refusals.length > 0) return { state, outcome: { ok: false, refusals } };

  const done = transact(setting, state, (game) => {
    if (wanted === 'developer') game.emit(developerStepsIn, null);
    for (const payment of setting.rules.payments) payment.charge(game, cost);
    handler.apply(game, clean.input);
    game.emit(commandDone, clean);
  });
  return { state: done.state, outcome: { ok: true, events: done.events } };
}
