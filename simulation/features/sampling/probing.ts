import { message, type Message } from '#shared/protocol/message.ts';
import { refuse, type Reader, type Verdict } from '../../kernel/index.ts';
import { openNow } from '../inspection/index.ts';
import { noRoomToTest } from './state.ts';

/** The check of a test that is made on the frame in hand. `whyNot` is asked only if there is one. */
export function onFrameInHand(game: Reader, minutes: number, whyNot: () => Message | false): Verdict {
  const open = openNow(game);
  if (!open?.inHand) return refuse(message('refusal.noFrameInHand'));
  return {
    cost: { minutes },
    refusals: [noRoomToTest(game, open.hive.id), !open.hive.colony && message('refusal.noBees'), whyNot()],
  };
}
