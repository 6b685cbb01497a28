import { IntlMessageFormat } from 'intl-messageformat';
import texts from '#assets/locales/en/saves.json' with { type: 'json' };
import { message, type Message } from '#shared/protocol/message.ts';
import type { Result } from '#shared/protocol/wire.ts';

type Key = keyof typeof texts;
type Values = Record<string, string | number>;

/** For the terminal and for native dialogs, which cannot use the window's translations. */
export const inEnglish = ({ key, values }: Message): string =>
  Object.hasOwn(texts, key) ? (new IntlMessageFormat(texts[key as Key], 'en').format(values) as string) : key;

export const failed = (key: Key, values?: Values): Result<never> => ({ ok: false, reason: message(key, values) });

/** Something that the player should be told about in plain words, as against a fault in the game. */
export class Failure extends Error {
  readonly reason: Message;

  constructor(key: Key, values?: Values, cause?: unknown) {
    super(inEnglish(message(key, values)), { cause });
    this.reason = message(key, values);
  }
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  SQLITE_FULL: 'full',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'denied',
  SQLITE_READONLY: 'denied',
  EBUSY: 'held',
  ENOENT: 'missing',
  ENOTDIR: 'missing',
};

export const codeOf = (error: unknown): string => (error instanceof Error && 'code' in error ? String(error.code) : '');

export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? 'other';

/** Runs work on files, and turns the system's error into a `Failure` that names its cause. */
export function orFail<Value>(key: Key, work: () => Value, values?: Values): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(key, { ...values, cause: causeOf(error) }, error);
  }
}

/** Why the work ended in a `Failure`, if it did. */
export function failureOf(work: () => unknown): Message | undefined {
  try {
    return void work();
  } catch (error) {
    if (error instanceof Failure) return error.reason;
    throw error;
  }
}

/** Null if the work ends in a `Failure`. */
export function orNull<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return null;
    throw error;
  }
}

/** On Windows another program can keep a file from being read for a while. That says nothing of what is in it. */
export const isHeld = (error: unknown): boolean => error instanceof Failure && error.reason.values?.cause === 'held';

/** Null if the work ends in a `Failure` that will not pass. */
export function orNullUnlessHeld<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure && !isHeld(error)) return null;
    throw error;
  }
}
