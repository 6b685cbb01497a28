import type { Command } from '#shared/protocol/contract.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import { ask } from './connection.ts';

type RefusalListener = (refusals: Message[], command: Command) => void;

const listeners = new Set<RefusalListener>();

const doneListeners = new Set<(command: Command) => void>();

/** Hears every command of the window's that is carried out. */
export const onDone = (listener: (command: Command) => void): void => void doneListeners.add(listener);

export function onRefusal(listener: RefusalListener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Never rejects. By the time it resolves, the command's views have changed and its events have been heard. */
export async function send(command: Command): Promise<Outcome> {
  const result = await ask({ do: 'command', command });
  const outcome: Outcome = result.ok ? result.value : { ok: false, refusals: [result.reason] };
  if (!outcome.ok) for (const listener of listeners) listener(outcome.refusals, command);
  else for (const listener of doneListeners) listener(command);
  return outcome;
}
