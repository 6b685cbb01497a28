import type { ZodType } from 'zod';

/** Who may give a command. The window may give only the player's, and in a development build the developer's. */
export type Sender = 'player' | 'host' | 'developer';

export interface Command {
  id: string;
  input: unknown;
}

/** Call it with an input to make a command. */
export interface CommandContract<Input = never> {
  (input: Input): Command;
  id: string;
  input: ZodType;
  sender: Sender;
}

export function defineCommand<Input>(
  id: string,
  schema: ZodType<Input>,
  sender: Sender = 'player',
): CommandContract<Input> {
  return Object.assign((input: Input): Command => ({ id, input }), { id, input: schema, sender });
}

export interface ViewContract<Value> {
  id: string;
  /** Never set: it only carries the type. */
  value?: Value;
}

export const defineView = <Value>(id: string): ViewContract<Value> => ({ id });

export interface GameEvent {
  id: string;
  detail: unknown;
}

export interface EventContract<Detail> {
  id: string;
  /** Never set: it only carries the type. */
  detail?: Detail;
}

export const defineEvent = <Detail>(id: string): EventContract<Detail> => ({ id });
