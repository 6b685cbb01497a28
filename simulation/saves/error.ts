import { message, type Message } from '#shared/protocol/message.ts';

/** A save that cannot be opened. `reason` is for the window, and `message` for the command line and the log. */
export class SaveError extends Error {
  readonly reason: Message;

  constructor(reason: Message, english: string) {
    super(english);
    this.reason = reason;
  }
}

export const damaged = (fault: string): SaveError =>
  new SaveError(message('load.damaged', { fault }), `The save is damaged: ${fault}`);
