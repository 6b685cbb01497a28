import { message, type Message } from '#shared/protocol/message.ts';
import type { Decisions } from '#shared/domain/history.ts';
import { decisionsIn, isReadable, type ColonyRecord } from '../../biology/history/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { recordOf } from '../chronicle/index.ts';
import { reachOf, type Reach } from './reach.ts';
import { slice, type Open } from './state.ts';

/** Fewer bee days than this make no chart. */
const SHORTEST_STORY = 7;

export interface Notebook {
  open: Open;
  record: ColonyRecord;
  reach: Reach;
  decisions: Decisions;
}

/** Why there is no story to tell, as far as can be known without decoding the record. */
export function noStory(game: Reader, id: string, year: number | null): Message | null {
  const record = recordOf(game, id);
  if (!record) return message('hindsight.refusal.gone');
  const { from, until, diedOn } = reachOf(game, record, year);
  if (until - from >= (diedOn === null ? SHORTEST_STORY : 2)) return null;
  return message('hindsight.refusal.short');
}

/** Why a record cannot be looked back on, if it cannot. */
export const noHindsight = (game: Reader, id: string, year: number | null = null): Message | null =>
  noStory(game, id, year) ?? (isReadable(recordOf(game, id)!) ? null : message('hindsight.refusal.damaged'));

export function openNotebook(game: Reader): Notebook | null {
  const open = activityOf(game) === 'hindsight' && game.read(slice).open;
  if (!open || noHindsight(game, open.record, open.year)) return null;
  const record = recordOf(game, open.record)!;
  const reach = reachOf(game, record, open.year);
  return { open, record, reach, decisions: decisionsIn(record, { from: reach.from, until: reach.until }) };
}
