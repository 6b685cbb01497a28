import type { Message } from '#shared/protocol/message.ts';
import type { Reader } from './access.ts';

/** A condition that can explain itself: it gives null when it is met, and otherwise the reason why not. */
export type Requirement = (game: Reader) => Message | null;

export const unmet = (game: Reader, requirements: readonly Requirement[] = []): Message[] =>
  requirements.flatMap((requirement) => requirement(game) ?? []);
