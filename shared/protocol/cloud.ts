import type { Message } from './message.ts';

/** Something that the cloud folder brought, which the player has yet to be told. */
export type CloudNews =
  /** The cloud's game differed from the one in slot `ours`, or that one was unreadable. It is now in slot `theirs`. */
  | { kind: 'forked' | 'rescued'; ours: string; theirs: string }
  /** A cloud file is damaged, or from a newer game, and was left as it is. */
  | { kind: 'unreadable'; file: string; reason: Message };
