import { message, type Message } from '#shared/protocol/message.ts';
import type { SaveHeader } from '#shared/protocol/saves.ts';

type Moment = Pick<SaveHeader, 'day' | 'minute'>;

/** Says which of a fork's two games has got further, since their cards can look all but alike. */
export function compared(ours: Moment, theirs: Moment): Message {
  const lead = ours.day - theirs.day || ours.minute - theirs.minute;
  if (lead === 0) return message('cloud.level');
  return message('cloud.ahead', { which: lead > 0 ? 'ours' : 'theirs', days: Math.abs(ours.day - theirs.day) });
}
