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

/** Why a record cannot be looked back on, if it cannot. */
export function noHindsight(game: Reader, id: string, year: number | null = null): Message | null {
  const record = recordOf(game, id);
  if (!record) return message('hindsight.refusal.gone');
  if (!isReadable(record)) return message('hindsight.refusal.damaged');
  const { from, until, diedOn } = reachOf(game, record, year);
  if (until - from >= (diedOn === null ? SHORTEST_STORY : 2)) return null;
  return message('hindsight.refusal.short');
}

export function openNotebook(game: Reader): Notebook | null {
  const open = activityOf(game) === 'hindsight' && game.read(slice).open;
  if (!open || noHindsight(game, open.record, open.year)) return null;
  const record = recordOf(game, open.record)!;
  const reach = reachOf(game, record, open.year);
  return { open, record, reach, decisions: decisionsIn(record, { from: reach.from, until: reach.until }) };
}
