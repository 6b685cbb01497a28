import type { ZodType } from 'zod';
import type { Command, EventContract } from '#shared/protocol/contract.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';

/** One feature's part of the state. Only that feature imports it. */
export interface Slice<State> {
  id: string;
  schema: ZodType<State>;
  start: State;
}

export const defineSlice = <State>(id: string, schema: ZodType<State>, start: NoInfer<State>): Slice<State> => ({
  id,
  schema,
  start,
});

/** An event that stays inside the simulation, and so may carry hidden facts. */
export const defineSignal = <Detail>(id: string): EventContract<Detail> & { inner: true } => ({ id, inner: true });

/** A list to which later features add, so that an earlier one can use them without knowing of them. */
export interface Point<Entry> {
  id: string;
  /** Never set: it only carries the type. */
  entry?: Entry;
}

export const definePoint = <Entry>(id: string): Point<Entry> => ({ id });

/** What checks and views are given. */
export interface Reader {
  readonly seed: number;
  readonly developer: boolean;
  /** The slice as it stands. It is frozen, and does not follow later edits. */
  read<State>(slice: Slice<State>): State;
  /** Runs the command's own check, so that an offer and its outcome cannot disagree. */
  offer(command: Command, label: Message): Offer;
  gather<Entry>(point: Point<Entry>): Entry[];
}

/** What a command and its listeners are given. */
export interface Writer extends Reader {
  edit<State>(slice: Slice<State>): State;
  /** Listeners hear it at once, within the same command. They change state through `edit`, never through the detail. */
  emit<Detail>(event: EventContract<Detail>, detail: NoInfer<Detail>): void;
}
